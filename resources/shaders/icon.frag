uniform sampler2D icons;

in vec2 atlasPosition;
in vec2 fromCentre;
flat in vec4 tint;
flat in vec4 highlight;

out vec4 fragment;

void main()
{
    fragment = texture(icons, atlasPosition) * vec4(tint.rgb, 1.0);
    float rim = smoothstep(0.76, 0.84, length(fromCentre));
    fragment.rgb = mix(fragment.rgb, highlight.rgb * fragment.a, rim * highlight.a);
#ifdef HIDDEN
    fragment *= tint.a == 1.0 ? 0.9 : 0.45;
#endif
}
