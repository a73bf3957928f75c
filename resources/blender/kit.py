"""Builds prefabs in Blender, for the sample, the test fixtures and the benchmark.

Coordinates are Blender's: metres, Z up. Angles are degrees.
"""

import json
import math
import re
from dataclasses import dataclass

import bmesh
import bpy
from io_scene_fbx import export_fbx_bin
from mathutils import Euler, Matrix, Vector

EXPORT_SETTINGS = {
    "advised": {"global_scale": 0.01, "axis_up": "Z", "axis_forward": "Y"},
    "defaults": {},
    "units": {"apply_scale_options": "FBX_SCALE_ALL"},
}


@dataclass
class Part:
    """One solid of a mesh. `size` is its full extent; `collider` names its shape if that is not the solid itself."""

    solid: str
    size: tuple
    at: tuple = (0, 0, 0)
    paint: object = None
    turn: tuple = (0, 0, 0)
    collider: object = True
    sides: int = 16


def new_scene():
    bpy.ops.wm.read_factory_settings(use_empty=True)


def material(name, srgb):
    made = bpy.data.materials.new(name)
    made.use_nodes = True
    linear = [(int(srgb[i:i + 2], 16) / 255) ** 2.2 for i in (1, 3, 5)]
    made.node_tree.nodes["Principled BSDF"].inputs["Base Color"].default_value = (*linear, 1)
    return made


def _matrix(at, turn, scale):
    return Matrix.LocRotScale(Vector(at), Euler([math.radians(angle) for angle in turn]), Vector(scale))


def _add_solid(builder, part):
    common = {"matrix": _matrix(part.at, part.turn, part.size), "calc_uvs": True}
    if part.solid == "box":
        return bmesh.ops.create_cube(builder, size=1, **common)
    if part.solid == "sphere":
        return bmesh.ops.create_uvsphere(builder, u_segments=part.sides, v_segments=part.sides // 2, radius=0.5, **common)
    if part.solid == "boulder":
        return bmesh.ops.create_icosphere(builder, subdivisions=2, radius=0.5, **common)
    top = 0 if part.solid == "cone" else 0.5
    return bmesh.ops.create_cone(builder, cap_ends=True, segments=part.sides, radius1=0.5, radius2=top, depth=1, **common)


def mesh(parts, uvs=True):
    """Mesh data with the parts' sizes and offsets baked in."""
    data = bpy.data.meshes.new("mesh")
    builder = bmesh.new()
    if uvs:
        builder.loops.layers.uv.new()
    for part in parts:
        if part.paint and part.paint.name not in data.materials:
            data.materials.append(part.paint)
        for vertex in _add_solid(builder, part)["verts"]:
            for face in vertex.link_faces:
                face.material_index = data.materials.find(part.paint.name) if part.paint else 0
                face.smooth = part.solid == "sphere"
    builder.to_mesh(data)
    builder.free()
    return data


def node(name, data=None, at=(0, 0, 0), turn=(0, 0, 0), scale=(1, 1, 1), parent=None):
    """A "~n" at the end of the name is dropped on export, which lets a file repeat a name as other tools do."""
    made = bpy.data.objects.new(name, data)
    made.parent = parent
    made.location, made.scale = at, scale
    made.rotation_euler = [math.radians(angle) for angle in turn]
    bpy.context.scene.collection.objects.link(made)
    return made


def shape(name, solid, size, parent, at=(0, 0, 0), turn=(0, 0, 0)):
    """A collision shape: a proxy of size 1, placed and sized by its transform alone."""
    proxy = mesh([Part("cylinder" if solid == "capsule" else solid, (1, 1, 1), sides=8)])
    return node(f"{name}__{solid}", proxy, at, turn, size, parent)


def solid(name, parts, at=(0, 0, 0), turn=(0, 0, 0), parent=None):
    """A mesh with a shape for each of its parts."""
    made = node(name, mesh(parts), at, turn, parent=parent)
    colliding = [part for part in parts if part.collider]
    for number, part in enumerate(colliding, 1):
        label = name.split("__")[0] + "_col" + (str(number) if len(colliding) > 1 else "")
        shape(label, part.solid if part.collider is True else part.collider, part.size, made, part.at, part.turn)
    return made


def field(name, size, at):
    made = node(name, at=at)
    shape(name.split("__")[0] + "_col", "box", size, made)
    return made


def light(name, kind, at, turn=(0, 0, 0), parent=None):
    return node(name, bpy.data.lights.new("light", kind), at, turn, parent=parent)


def camera(name, at, turn):
    return node(name, bpy.data.cameras.new("camera"), at, turn)


def _exported_name(name):
    return re.sub(r"~\d+$", "", name)


def export(path, settings="advised", **more):
    encode = export_fbx_bin.fbx_name_class
    export_fbx_bin.fbx_name_class = lambda name, kind: encode(_exported_name(name.decode()).encode(), kind)
    try:
        bpy.ops.export_scene.fbx(filepath=str(path), bake_anim=False, **EXPORT_SETTINGS[settings], **more)
    finally:
        export_fbx_bin.fbx_name_class = encode


def write_expected(path):
    """Saves what Blender itself holds for each node, turned to Y up, for tests to compare with."""

    def y_up(vector):
        return [round(value, 5) + 0.0 for value in (vector[0], vector[2], -vector[1])]

    bpy.context.view_layer.update()
    lines = []
    for item in sorted(bpy.data.objects, key=lambda item: item.name):
        world = item.matrix_world
        facts = {"node": _exported_name(item.name), "parent": item.parent and item.parent.name,
                 "position": y_up(world.translation)}
        if item.type == "MESH":
            points = [y_up(world @ vertex.co) for vertex in item.data.vertices]
            facts["min"], facts["max"] = ([pick(axis) for axis in zip(*points)] for pick in (min, max))
        elif item.type != "EMPTY":
            facts["direction"] = y_up(-world.col[2].xyz.normalized())
        lines.append(json.dumps(facts, ensure_ascii=False))
    path.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")
