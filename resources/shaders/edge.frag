flat in vec4 tint;
flat in vec3 dashes;
in float beyond;

out vec4 fragment;

void main()
{
    bool isGap = dashes.z > 0.0 && mod(distance(gl_FragCoord.xy / pixelRatio, dashes.xy), 9.0) > 5.0;
    fragment = isGap || beyond > 0.0 ? vec4(0.0) : tint;
}
