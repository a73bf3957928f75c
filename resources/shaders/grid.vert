uniform float gridCell;     // Metres.
uniform float gridAge;      // From 0, just after the cells grew tenfold, to 1, just before they do again.
uniform vec3 gridFirstCell; // The grid's centre, counted in cells from the world's origin.
uniform vec3 gridCentre;
uniform vec3 gridFocus;

out vec2 fromFocus; // 1 where the grid has faded out.
flat out vec4 tint;

void main()
{
    float line = dot(position + gridFirstCell, normal);
    float opacity = mod(line, 10.0) == 0.0 ? 0.16 - 0.06 * gridAge : 0.10 * (1.0 - gridAge * gridAge);
    tint = vec4(0.8, 0.85, 0.95, 1.0) * opacity;
    if (line == 0.0)
        tint = (normal.z > 0.5 ? vec4(0.95, 0.39, 0.42, 1.0) : vec4(0.36, 0.62, 0.98, 1.0)) * 0.55;

    vec3 placed = gridCentre + position * gridCell;
    fromFocus = (placed - gridFocus).xz / (gridCell * 11.0 * pow(10.0, gridAge));

    // A few pixels beyond the plane, so that a floor at y = 0 hides the grid at every angle.
    float depth = parallelToEye == vec3(0.0) ? (viewProjection * vec4(placed, 1.0)).w : length(parallelToEye);
    placed.y += sign(gridCentre.y) * depth * pixelSpan * 2.5;
    gl_Position = viewProjection * vec4(placed, 1.0);
}
