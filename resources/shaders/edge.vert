uniform float xRay;

flat out vec4 tint;
flat out vec3 dashes; // Where the line starts on screen, and whether it is dashed.
out float beyond;

void main()
{
    Placement at = slotPlacement();
    vec3 placed = at.axes * position + at.origin;
    vec4 highlight = slotHighlight();
    Style style = slotStyle();
    bool showsThrough = slotColour().a == 1.0;

    // The edges of a shape only a few pixels across are fainter, or a distant level would be all lines.
    float size = max(length(at.axes[0]), max(length(at.axes[1]), length(at.axes[2])));
    float pixels = size / (max(length(towardsEye(at.origin)), 1e-6) * pixelSpan);
    float opacity = showsThrough ? 0.95 : mix(0.3, 0.95, smoothstep(6.0, 40.0, pixels));
    opacity = max(opacity * (1.0 - 0.7 * style.grey), highlight.a);
#ifdef HIDDEN
    at.isHidden = at.isHidden || (highlight.a == 0.0 && !showsThrough && xRay == 0.0);
    opacity *= showsThrough ? 0.65 : 0.45;
#endif
    tint = vec4(mix(slotColour().rgb, highlight.rgb, min(1.0, highlight.a * (1.0 + style.grey))), 1.0) * opacity;
    beyond = beyondSection(placed);
    gl_Position = clipPosition(at, placed, 0.001);
    dashes = vec3((gl_Position.xy / gl_Position.w * 0.5 + 0.5) * targetSize, style.pattern == 4.0);
}
