// Shared by the vertex shaders: one vertex, and the row of the slot table that places it.

in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 colour;
in float slot;

uniform sampler2D slotTable;
uniform vec3 eye; // Relative to the table's origin.

const vec4 clippedAway = vec4(2.0, 2.0, 2.0, 1.0);

vec4 slotTexel(int texel)
{
    int index = int(slot);
    return texelFetch(slotTable, ivec2((index & 255) * 6 + texel, index >> 8), 0);
}

struct Placement {
    mat3 axes;
    vec3 origin;
    bool isHidden;
};

Placement slotPlacement()
{
    mat4x3 world = transpose(mat3x4(slotTexel(0), slotTexel(1), slotTexel(2)));
    return Placement(mat3(world), world[3] - eye, world == mat4x3(0.0));
}

vec4 slotColour() { return slotTexel(3); }
vec4 slotHighlight() { return slotTexel(4); }

struct Style {
    float pattern;
    float selected;
    float grey;
    float alphaCutoff; // Negative for what is see-through.
};

Style slotStyle()
{
    vec4 texel = slotTexel(5);
    return Style(texel.x, texel.y, texel.z, texel.w);
}

// The cofactor matrix, which keeps normals in step with the winding under any scale or mirror.
vec3 placedNormal(Placement at)
{
    vec3 turned = mat3(cross(at.axes[1], at.axes[2]), cross(at.axes[2], at.axes[0]), cross(at.axes[0], at.axes[1])) * normal;
    return turned * inversesqrt(max(dot(turned, turned), 1e-36));
}

vec4 clipPosition(Placement at, vec3 placed, float nearer)
{
    return at.isHidden ? clippedAway : viewProjection * vec4(placed + towardsEye(placed) * nearer, 1.0);
}
