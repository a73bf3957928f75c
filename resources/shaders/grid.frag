in vec2 fromFocus;
flat in vec4 tint;

out vec4 fragment;

void main()
{
    fragment = tint * (1.0 - smoothstep(0.15, 1.0, length(fromFocus)));
}
