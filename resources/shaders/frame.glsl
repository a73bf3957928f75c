// Shared by every shader. Positions are in world axes, relative to the eye.

uniform mat4 viewProjection;
uniform float pixelSpan;    // Metres that a pixel spans, one metre from the eye.
uniform float pixelRatio;   // Device pixels to a logical one.
uniform vec2 targetSize;    // In logical pixels.
uniform vec3 parallelToEye; // Zero in perspective; else backwards, as long as the orbit's radius.
uniform vec4 section;       // All beyond this plane is cut away.

// Moving a point along this changes its depth but not its pixel.
vec3 towardsEye(vec3 point) { return parallelToEye == vec3(0.0) ? -point : parallelToEye; }

// Positive for a point that is cut away.
float beyondSection(vec3 point) { return dot(section.xyz, point) - section.w; }

// A mesh's linear colour, turned grey and highlighted.
vec3 marked(vec3 base, float grey, vec4 highlight)
{
    return mix(mix(base, vec3(0.12 + dot(base, vec3(0.15))), grey), highlight.rgb * highlight.rgb, highlight.a);
}
