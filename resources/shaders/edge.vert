flat out vec4 tint;

void main()
{
    Placement at = slotPlacement();
    vec4 highlight = slotHighlight();

    // The edges of a shape only a few pixels across are fainter, or a distant level would be all lines.
    float size = max(length(at.axes[0]), max(length(at.axes[1]), length(at.axes[2])));
    float pixels = size / (max(length(at.origin), 1e-6) * pixelSpan);
    bool showsThrough = slotColour().a == 1.0;
    float opacity = showsThrough ? 0.95 : max(mix(0.3, 0.95, smoothstep(6.0, 40.0, pixels)), highlight.a);
#ifdef HIDDEN
    at.isHidden = at.isHidden || (highlight.a == 0.0 && !showsThrough);
    opacity = showsThrough ? 0.6 : 0.35;
#endif
    tint = vec4(mix(slotColour().rgb, highlight.rgb, highlight.a), 1.0) * opacity;
    gl_Position = clipPosition(at, at.axes * position + at.origin, 0.001);
}
