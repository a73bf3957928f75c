// Shared by every shader. Positions are in world axes, relative to the eye.

uniform mat4 viewProjection;
uniform float pixelSpan; // Metres that a pixel spans, one metre from the eye.
