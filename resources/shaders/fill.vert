out vec4 tint;

void main()
{
    Placement at = slotPlacement();
    vec3 placed = at.axes * position + at.origin;
    vec4 own = slotColour();
    vec4 highlight = slotHighlight();

    // A round surface is denser towards its outline, which its few edges do not show.
    vec3 turned = placedNormal(at);
    float grazing = length(turned) - abs(dot(turned, normalize(placed)));
    float opacity = own.a + 0.2 * grazing * grazing * grazing + 0.1 * highlight.a;
    tint = vec4(mix(own.rgb, highlight.rgb, 0.3 * highlight.a), 1.0) * opacity;
    gl_Position = clipPosition(at, placed, 0.0005);
}
