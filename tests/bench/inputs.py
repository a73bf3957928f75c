"""Makes the benchmark's files, and keeps them for the next run."""

import json
import math
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
WORK = HERE.parents[1] / "build/bench"
BLENDER = ["blender", "--background", "--factory-startup", "--python-exit-code", "1"]

# Props, distinct meshes, and sides of each.
LEVELS = {"room": (200, 20, 16), "level": (2500, 50, 16), "heavy": (40, 40, 160), "unique": (2500, 2500, 16),
          "town": (600, 150, 40)}

CORNERS = [(x, y, z) for z in (-0.5, 0.5) for y in (-0.5, 0.5) for x in (-0.5, 0.5)]
FACES = [(0, 4, 6, 2), (1, 3, 7, 5), (0, 1, 5, 4), (2, 6, 7, 3), (0, 2, 3, 1), (4, 5, 7, 6)]


def level(name, seed):
    file = WORK / f"{name}-{seed}.pfb.fbx"
    if not file.exists():
        print(f"making {file.name}", file=sys.stderr)
        subprocess.run([*BLENDER, "--python", HERE / "make_level.py", "--", *map(str, LEVELS[name]), str(seed), file],
                       check=True, stdout=subprocess.DEVNULL)
    return file


def fbx_geometry(places):
    def array(name, values):
        return f"{name}: *{len(values)} {{\na: {','.join(map(str, values))}\n}}\n"

    points = [corner[axis] + place[axis] for place in places for corner in CORNERS for axis in range(3)]
    # The last corner of a face is written as its complement.
    corners = [~(8 * cube + corner) if index == 3 else 8 * cube + corner
               for cube in range(len(places)) for face in FACES for index, corner in enumerate(face)]
    return ('Geometry: 1, "Geometry::", "Mesh" {\n' + array("Vertices", points) + array("PolygonVertexIndex", corners) +
            'LayerElementUV: 0 {\nMappingInformationType: "ByVertice"\nReferenceInformationType: "Direct"\n' +
            array("UV", [0] * (16 * len(places))) +
            '}\nLayer: 0 {\nLayerElement: {\nType: "LayerElementUV"\nTypedIndex: 0\n}\n}\n}\n')


def rayve(places, style):
    """Text FBX, since Blender takes hours over so many. "bare" has no collision boxes, and "merged" is one mesh."""
    objects = [fbx_geometry(places if style == "merged" else [(0, 0, 0)])]
    connections = []

    def add(name, place, parent=0):
        number = len(objects) + 1
        objects.append(f'Model: {number}, "Model::{name}", "Mesh" {{\nVersion: 232\nProperties70: {{\n'
                       f'P: "Lcl Translation", "Lcl Translation", "", "A",{",".join(map(str, place))}\n}}\n}}\n')
        connections.append(f'C: "OO",{number},{parent}\nC: "OO",1,{number}\n')
        return number

    for number, place in enumerate(places[:1] if style == "merged" else places):
        prop = add(f"rock{number}__mesh", place)
        if not style:
            add(f"rock{number}_col__box", (0, 0, 0), prop)
    return ("; FBX project file\nFBXHeaderExtension: {\nFBXVersion: 7500\n}\nGlobalSettings: {\nProperties70: {\n}\n}\n"
            f"Objects: {{\n{''.join(objects)}}}\nConnections: {{\n{''.join(connections)}}}\n")


def superdex(places, _):
    shutil.copy(HERE.parent / "fixtures/cube.mochi.json", WORK)
    return json.dumps({"actors": {"rigid": [{"name": f"rock{number}", "shape": "./cube.mochi.json", "translation": place}
                                            for number, place in enumerate(places)]}})


def mukia(places, _):
    return "".join(f"[engine.collider local-id='{number + 1}' parent='0']\n\tSystem.String Name=\"rock{number}\"\n"
                   f'\tMukiaEngine.Vector3 Position={{"X":{x},"Y":{y},"Z":{z}}}\n'
                   '\tMukiaEngine.Physics.CubeCollision CollisionShape={"Dimensions":{"X":1,"Y":1,"Z":1}}\n'
                   for number, (x, y, z) in enumerate(places))


def godot(places, _):
    lines = []
    for number, place in enumerate(places):
        lines.append(f"o rock{number}-convcol")
        lines += ["v " + " ".join(str(a + b) for a, b in zip(place, corner)) for corner in CORNERS]
        lines += ["f " + " ".join(str(corner - 8) for corner in face) for face in FACES]
    return "\n".join(lines) + "\n"


def godot3_level(props):
    """Instances of one small scene, in a project of their own."""
    folder = WORK / "godot3"
    folder.mkdir(exist_ok=True)
    for name in ("project.godot", "post.tscn"):
        shutil.copy(HERE.parent / "fixtures/godot3" / name, folder)
    file = folder / f"level-{props}.tscn"
    file.write_text('[gd_scene format=2]\n[ext_resource path="res://post.tscn" type="PackedScene" id=1]\n'
                    '[node name="Level" type="Spatial"]\n' + "".join(
                        f'[node name="Post{number}" parent="." instance=ExtResource( 1 )]\n'
                        f"transform = Transform( 1, 0, 0, 0, 1, 0, 0, 0, 1, {number % 100 * 4}, 0, {number // 100 * 4} )\n"
                        for number in range(props)))
    return file


CROWDS = {"Rayve": (rayve, ".pfb.fbx"), "SuperDex": (superdex, ".mochi_scene"), "Mukia": (mukia, ".scene"),
          "Godot, OBJ": (godot, ".obj")}


def crowd(kind, props, style=""):
    """A grid of cubes, each with its collision."""
    write, ending = CROWDS[kind]
    file = WORK / f"crowd-{props}{style}{ending}"
    per_row = math.ceil(math.sqrt(props))
    file.write_text(write([(number % per_row * 2, 0.5, number // per_row * 2) for number in range(props)], style))
    return file


def edited_repository(file):
    """A git repository in which a text FBX file has had one row of its props moved since the last commit."""
    folder = WORK / "repository"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    copy = Path(shutil.copy(file, folder))
    for words in (["init"], ["add", "."], ["commit", "-m", "Level"]):
        subprocess.run(["git", "-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com", *words],
                       cwd=folder, check=True, capture_output=True)
    copy.write_text(copy.read_text().replace('"A",2,0.5,', '"A",2,1.5,'))
    return folder
