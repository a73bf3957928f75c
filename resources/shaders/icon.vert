uniform float iconPixels;

out vec2 atlasPosition;
out vec2 fromCentre;
flat out vec4 tint;
flat out vec4 highlight;

void main()
{
    Placement at = slotPlacement();
    tint = slotColour();
    at.isHidden = at.isHidden || beyondSection(at.origin) > 0.0;
    highlight = slotHighlight();
    fromCentre = position.xy;
    atlasPosition = uv;

    // Nearer by more than its own radius, so that an icon on a floor or wall is not cut in half.
    gl_Position = clipPosition(at, at.origin, 60.0 * pixelSpan);
    if (!at.isHidden)
        gl_Position.xy += position.xy * iconPixels / targetSize * length(at.axes[0]) * (1.0 + 0.3 * highlight.a) * gl_Position.w;
}
