out vec3 worldPosition;
out vec3 worldNormal;
out vec3 albedo;
flat out vec4 highlight;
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
#ifdef TEXTURED
    texturePosition = uv;
#endif
    gl_Position = clipPosition(at, worldPosition, 0.0);
}
