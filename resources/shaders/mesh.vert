out vec3 worldPosition;
out vec3 worldNormal;
out vec3 albedo;
flat out vec4 highlight;
flat out vec2 selectedAndGrey;
#ifdef TEXTURED
out vec2 texturePosition;
#endif

void main()
{
    Placement at = slotPlacement();
    worldPosition = at.axes * position + at.origin;
    worldNormal = placedNormal(at);
    albedo = slotColour().rgb * colour.rgb;
    highlight = slotHighlight();
    selectedAndGrey = vec2(slotStyle().selected, slotStyle().grey);
#ifdef TEXTURED
    texturePosition = uv;
#endif
    gl_Position = clipPosition(at, worldPosition, 0.0);
}
