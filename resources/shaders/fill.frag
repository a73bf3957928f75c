in vec4 tint;
in float beyond;
flat in float pattern;

out vec4 fragment;

void main()
{
    vec2 pixel = gl_FragCoord.xy / pixelRatio;
    float strength = 1.0;
    if (pattern == 1.0)
        strength = mod(pixel.x + pixel.y, 12.0) < 5.0 ? 2.0 : 0.4;
    else if (pattern == 2.0)
        strength = length(mod(pixel, 8.0) - 4.0) < 1.5 ? 3.5 : 0.7;
    else if (pattern == 3.0)
        strength = mod(pixel.y, 5.0) < 1.0 ? 2.2 : 0.7;
    fragment = beyond > 0.0 ? vec4(0.0) : tint * strength;
}
