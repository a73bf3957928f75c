in vec4 positionAndAlpha;
in vec3 worldNormal;
in vec3 albedo;
#ifdef TEXTURED
in vec2 texturePosition;
flat in vec4 highlight;
flat in vec2 greyAndCutoff;
uniform sampler2D baseColour;
#endif

uniform vec3 keyLight; // Turns with the camera, so no side of the prefab is ever in the dark.

out vec4 fragment;

void main()
{
    vec3 worldPosition = positionAndAlpha.xyz;
    // Smooth where the mesh has normals, else flat; either way on the side that faces the eye.
    vec3 toEye = towardsEye(worldPosition);
    float perDistance = inversesqrt(dot(toEye, toEye)); // Keeps the product in range, on a screw and on a landscape.
    vec3 faceNormal = cross(dFdx(worldPosition) * perDistance, dFdy(worldPosition) * perDistance);
    vec3 smoothNormal = gl_FrontFacing ? worldNormal : -worldNormal;
    vec3 normal = normalize(dot(worldNormal, worldNormal) > 0.0 ? smoothNormal : faceNormal);

    // Squares and square roots stand in for the sRGB curve, which is slow without a GPU.
    vec3 base = albedo;
    float alpha = positionAndAlpha.w;
#ifdef TEXTURED
    vec4 texel = texture(baseColour, texturePosition); // Premultiplied.
    if (texel.a < greyAndCutoff.y)
        discard;
    alpha *= greyAndCutoff.y < 0.0 ? texel.a : 1.0;
    vec3 shade = texel.rgb / max(texel.a, 0.004);
    base = marked(base * shade * shade, greyAndCutoff.x, highlight);
#endif

    vec3 sky = mix(vec3(0.10, 0.09, 0.09), vec3(0.22, 0.24, 0.29), normal.y * 0.5 + 0.5);
    float key = max(dot(normal, keyLight), 0.0);
    float facing = abs(dot(normal, toEye)) * perDistance;
    vec3 light = sky + vec3(0.58, 0.54, 0.48) * key + 0.14 * facing;
    if (beyondSection(worldPosition) > 0.0)
        discard;
    // The added sheen keeps the form of a black surface readable.
    fragment = vec4(sqrt(base * light + 0.012 * key * key), alpha);
}
