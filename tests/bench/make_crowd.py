"""Writes a level of very many small objects, as text FBX, which Blender would take hours to export.

    python3 make_crowd.py PROPS OUT.pfb.fbx [--merged | --bare]

Each prop is a cube with a collision box. --bare leaves out the boxes, and --merged makes those cubes one mesh.
"""

import math
import sys

CORNERS = [(x, y, z) for z in (-0.5, 0.5) for y in (-0.5, 0.5) for x in (-0.5, 0.5)]
FACES = [(0, 4, 6, 2), (1, 3, 7, 5), (0, 1, 5, 4), (2, 6, 7, 3), (0, 2, 3, 1), (4, 5, 7, 6)]


def array(name, values):
    return f"{name}: *{len(values)} {{\na: {','.join(map(str, values))}\n}}\n"


def geometry(places):
    points = [corner[axis] + place[axis] for place in places for corner in CORNERS for axis in range(3)]
    # The last corner of a face is written as its complement.
    corners = [~(8 * cube + corner) if index == 3 else 8 * cube + corner
               for cube in range(len(places)) for face in FACES for index, corner in enumerate(face)]
    return ('Geometry: 1, "Geometry::", "Mesh" {\n' + array("Vertices", points) + array("PolygonVertexIndex", corners) +
            'LayerElementUV: 0 {\nMappingInformationType: "ByVertice"\nReferenceInformationType: "Direct"\n' +
            array("UV", [0] * (16 * len(places))) +
            '}\nLayer: 0 {\nLayerElement: {\nType: "LayerElementUV"\nTypedIndex: 0\n}\n}\n}\n')


def main(props, output, style=None):
    per_row = math.ceil(math.sqrt(int(props)))
    places = [(number % per_row * 2, 0.5, number // per_row * 2) for number in range(int(props))]
    objects = [geometry(places if style == "--merged" else [(0, 0, 0)])]
    connections = []

    def add(name, place, parent=0):
        number = len(objects) + 1
        objects.append(f'Model: {number}, "Model::{name}", "Mesh" {{\nVersion: 232\nProperties70: {{\n'
                       f'P: "Lcl Translation", "Lcl Translation", "", "A",{",".join(map(str, place))}\n}}\n}}\n')
        connections.append(f'C: "OO",{number},{parent}\nC: "OO",1,{number}\n')
        return number

    for number, place in enumerate(places[:1] if style == "--merged" else places):
        prop = add(f"rock{number}__mesh", place)
        if not style:
            add(f"rock{number}_col__box", (0, 0, 0), prop)
    with open(output, "w") as file:
        file.write("; FBX project file\nFBXHeaderExtension: {\nFBXVersion: 7500\n}\nGlobalSettings: {\nProperties70: {\n}\n}\n"
                   f"Objects: {{\n{''.join(objects)}}}\nConnections: {{\n{''.join(connections)}}}\n")


main(*sys.argv[1:])
