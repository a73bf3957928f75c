// Without a GPU, each output costs as much for a triangle of one pixel as for a large one, so they are few.
out vec4 positionAndAlpha; // Unless it is see-through, an alpha of zero marks what is selected.
out vec3 worldNormal;
out vec3 albedo;
#ifdef TEXTURED
out vec2 texturePosition;
flat out vec4 highlight;
flat out vec2 greyAndCutoff;
#endif

void main()
{
    Placement at = slotPlacement();
    Style style = slotStyle();
    float alpha = style.alphaCutoff < 0.0 ? slotColour().a * colour.a : 1.0 - style.selected;
    positionAndAlpha = vec4(at.axes * position + at.origin, alpha);
    worldNormal = placedNormal(at);
    albedo = slotColour().rgb * colour.rgb;
#ifdef TEXTURED
    texturePosition = uv;
    highlight = slotHighlight();
    greyAndCutoff = vec2(style.grey, style.alphaCutoff);
#else
    albedo = marked(albedo, style.grey, slotHighlight());
#endif
    gl_Position = clipPosition(at, positionAndAlpha.xyz, 0.0);
}
