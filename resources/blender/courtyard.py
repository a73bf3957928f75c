"""Makes the bundled samples:  blender -b --factory-startup -P resources/blender/courtyard.py"""

import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE))

import bpy
from kit import Part, camera, export, field, light, material, mesh, new_scene, node, shape, solid

new_scene()
GRASS = material("grass", "#6f9455")
SOIL = material("soil", "#6b5340")
PAVING = material("paving", "#c4b89f")
STONE = material("stone", "#a7a5a3")
SLATE = material("slate", "#7f8490")
TILE = material("roof_tile", "#b9553f")
WOOD = material("wood", "#b98a54")
OAK = material("oak", "#7a5433")
IRON = material("iron", "#3f434c")
LEAF = material("leaf", "#4f8a4c")
WATER = material("water", "#4d9fd1")
GLOW = material("lamp_glass", "#ffe9a3")
PAINT = material("blue_paint", "#3f6fc4")


def trim(kind, size, at, paint, **more):
    """A part that is only there to be seen."""
    return Part(kind, size, at, paint, collider=False, **more)


def build_ground():
    path = [trim("box", (1.15, 1.15, 0.04), (x, y * 1.25 - 6.2, 0), PAVING) for x in (1.375, 2.625) for y in range(11)]
    plaza = trim("cylinder", (6, 6, 0.06), (2, -0.5, 0), PAVING, sides=24)
    ground = node("ground__mesh", mesh([trim("box", (20, 16, 0.2), (0, 0, -0.1), GRASS),
                                        trim("box", (20, 16, 0.6), (0, 0, -0.5), SOIL), plaza, *path]))
    shape("ground_col", "box", (20, 16, 0.8), ground, (0, 0, -0.4))


def build_wall(name, length, at, turn, parent):
    count = round(length / 1.3)
    merlons = [trim("box", (0.7, 0.8, 0.5), ((i + 0.5) * length / count - length / 2, 0, 2.85), SLATE)
               for i in range(count)]
    wall = node(f"{name}__mesh", mesh([trim("box", (length, 0.8, 2.6), (0, 0, 1.3), STONE), *merlons]), at,
                (0, 0, turn), parent=parent)
    shape(f"{name}_col", "box", (length, 0.8, 2.6), wall, (0, 0, 1.3))


def build_tower(name, width, height, at, parent):
    solid(f"{name}__mesh", [Part("cylinder", (width, width, height), (0, 0, height / 2), STONE),
                            trim("cone", (width + 0.6, width + 0.6, width * 0.85), (0, 0, height + width * 0.425), TILE),
                            trim("box", (0.3, 0.1, 0.7), (0, -width / 2 + 0.02, height - 1), IRON)], at, parent=parent)


def build_castle():
    castle = node("Castle")
    build_wall("north_wall", 6.2, (-3.9, 7, 0), 0, castle)
    build_wall("gate_wall", 5.2, (7.4, 7, 0), 0, castle)
    build_wall("west_wall", 13.2, (-9, -1.4, 0), 90, castle)
    build_tower("keep", 3.4, 5.2, (-8.2, 6.2, 0), castle)
    build_tower("gate_tower1", 1.7, 3.9, (-0.1, 7, 0), castle)
    build_tower("gate_tower2", 1.7, 3.9, (4.1, 7, 0), castle)
    solid("gate_arch__mesh", [Part("box", (2.6, 0.8, 0.7), (0, 0, 0), SLATE)], (2, 7, 2.95), parent=castle)
    bands = [trim("box", (2.5, 0.24, 0.14), (0, 0, z), IRON) for z in (-0.7, 0.7)]
    solid("gate__door", [Part("box", (2.5, 0.2, 2.6), (0, 0, 0), OAK), *bands], (2, 7, 1.3))


def build_terrace():
    terrace = solid("terrace__mesh", [Part("box", (3, 6, 1.2), (0, 0, 0.6), SLATE)], (-7.1, -3, 0))
    node("archer__marker", at=(-0.3, 1.2, 1.5), turn=(0, 0, -90), parent=terrace)
    steps = [Part("box", (2, 0.5, 0.3 * i), (0, 1.75 - 0.5 * i, 0.15 * i), STONE) for i in (1, 2, 3)]
    solid("steps__mesh", steps, (-7.1, 0, 0))
    solid("ramp__mesh", [Part("box", (4.4, 1.8, 0.14), (0, 0, 0), WOOD)], (-3.5, -5, 0.54), (0, 15.5, 0))
    sides = [Part("box", (0.2, 1.6, 1.1), (x, 0, 0.55), STONE) for x in (-0.7, 0.7)]
    ends = [Part("box", (1.2, 0.2, 1.1), (0, y, 0.55), STONE) for y in (-0.7, 0.7)]
    solid("cistern__mesh", [Part("box", (1.6, 1.6, 0.1), (0, 0, 1.15), OAK), *sides, *ends], (-4.8, -2.6, 0))


def build_garden():
    fountain = solid("fountain__mesh", [Part("cylinder", (2.8, 2.8, 0.5), (0, 0, 0.25), STONE),
                                        trim("cylinder", (2.4, 2.4, 0.04), (0, 0, 0.5), WATER),
                                        Part("cylinder", (0.4, 0.4, 1), (0, 0, 1), STONE),
                                        Part("cylinder", (1.2, 1.2, 0.16), (0, 0, 1.5), STONE),
                                        trim("cylinder", (1, 1, 0.02), (0, 0, 1.58), WATER)], (2, -0.5, 0))
    node("splash__sound", at=(0, 0, 2.1), parent=fountain)
    for number, at in enumerate([(-4.3, 4.2, 0), (8.2, 4.4, 0)], 1):
        solid(f"tree{number}__mesh", [Part("cylinder", (0.4, 0.4, 2), (0, 0, 1), OAK, collider="capsule", sides=8),
                                      Part("boulder", (2.4, 2.4, 2.4), (0, 0, 2.8), LEAF, collider="sphere")], at)
    for number, at in enumerate([(0.2, 3.6, 0), (3.8, 3.6, 0)], 1):
        post = solid(f"lamp_post{number}__mesh", [Part("cylinder", (0.12, 0.12, 2), (0, 0, 1), IRON, sides=8),
                                                  Part("box", (0.3, 0.3, 0.36), (0, 0, 2.18), GLOW)], at)
        light(f"lamp{number}__light", "POINT", (0, 0, 2.85), parent=post)


def build_loose_things():
    def crate(number, side, at, turn):
        edge = side / 2 - 0.05
        battens = [trim("box", (0.1, 0.1, side), (x, y, 0), OAK) for x in (-edge, edge) for y in (-edge, edge)]
        made = node(f"crate{number}__dynamic",
                    mesh([trim("box", (side - 0.04,) * 3, (0, 0, 0), WOOD), *battens]), at, turn)
        shape(f"crate{number}_col", "box", (side,) * 3, made)

    crate(1, 1.1, (6.4, 0.6, 1), (0, 0, 12))
    crate(2, 1.1, (7.8, -0.2, 1.5), (0, 0, -20))
    crate(3, 0.8, (7, 0.4, 3.2), (14, 8, 35))
    hoops = [trim("cylinder", (0.82, 0.82, 0.08), (0, 0, z), IRON) for z in (-0.3, 0.3)]
    for number, at in enumerate([(-3.6, 0.6, 1.2), (-2.6, -0.4, 2)], 1):
        solid(f"barrel{number}__dynamic", [Part("cylinder", (0.8, 0.8, 1.1), (0, 0, 0), WOOD), *hoops], at)
    solid("ball__dynamic", [Part("sphere", (0.8, 0.8, 0.8), (0, 0, 0), PAINT, sides=24)], (-5, -5, 2.6))


def build_gameplay():
    field("checkpoint__sensor", (2.6, 2.4, 1.8), (2, -5.2, 0.9))
    field("east_edge__barrier", (0.3, 14.6, 1.6), (9.85, -0.7, 0.8))
    field("south_edge__barrier", (18.3, 0.3, 2.4), (0.55, -7.85, 1.2))
    node("player_start__marker", at=(2, -7.2, 0.3))
    light("sun__light", "SUN", (-2, 2, 7), (35, 0, -40))
    camera("intro__camera", (7, -6, 2.4), (80, 0, 42))
    node("ScaleFigure", mesh([Part("box", (0.5, 0.3, 1.8), (0, 0, 0.9))]), (5, -3, 0))


build_ground()
build_castle()
build_terrace()
build_garden()
build_loose_things()
build_gameplay()
export(HERE.parent / "samples/courtyard.pfb.fbx")


def spoil():
    """Turns the level into an earlier draft, with faults for the checks, the walk, the audit and a comparison to find."""
    objects = bpy.data.objects
    floor = objects["ground_col__box"]
    floor.scale.y, floor.location.y = 13.6, 1.2
    objects["fountain_col1__cylinder"].name = "fountain_col1__cylnder"
    objects["crate2__dynamic"].location.x -= 2.5
    objects["player_start__marker"].location = (5, -4.6, 0.3)
    objects["checkpoint_col__box"].scale.x = 1.2
    objects["tree2__mesh"].scale = (1.3, 1.3, 1.3)
    for name in ("barrel1_col__cylinder", "barrel2_col__cylinder", "barrel2__dynamic", "cistern_col1__box"):
        objects.remove(objects[name])


spoil()
export(HERE.parent / "samples/courtyard-draft.pfb.fbx")
