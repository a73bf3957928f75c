out vec4 tint;
out float beyond;
flat out float pattern;

void main()
{
    Placement at = slotPlacement();
    vec3 placed = at.axes * position + at.origin;
    vec4 own = slotColour();
    vec4 highlight = slotHighlight();
    Style style = slotStyle();

    // A round surface is denser towards its outline, which its few edges do not show.
    vec3 turned = placedNormal(at);
    float grazing = length(turned) - abs(dot(turned, normalize(towardsEye(placed))));
    float opacity = (own.a + 0.2 * grazing * grazing * grazing) * (1.0 - 0.7 * style.grey) + 0.1 * highlight.a;
    tint = vec4(mix(own.rgb, highlight.rgb, highlight.a * (0.3 + 0.7 * style.grey)), 1.0) * opacity;
    beyond = beyondSection(placed);
    pattern = style.pattern;
    gl_Position = clipPosition(at, placed, 0.0005);
}
