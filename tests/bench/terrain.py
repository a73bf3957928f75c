"""Makes rolling ground with its own coarser collision, bare or with buildings, as a binary glTF."""

import json
import math
import random
import struct
from array import array

from inputs import CORNERS, FACES, WORK


def height_at(x, z):
    return 12 * math.sin(x / 90) * math.cos(z / 70)


def grid(width, cells):
    along = [width * step / cells for step in range(cells + 1)]
    points = array("f", (value for z in along for x in along for value in (x, height_at(x, z), z)))
    corners = (0, cells + 1, 1, 1, cells + 1, cells + 2)
    indices = array("I", (row * (cells + 1) + column + corner
                          for row in range(cells) for column in range(cells) for corner in corners))
    return points, indices


def building(chance, width):
    """Two storeys of 10 x 8 m, with a doorway and stairs, turned at random."""
    x, z, turn = chance.uniform(20, width - 20), chance.uniform(20, width - 20), chance.uniform(0, math.tau)
    boxes = [((0, -1, 0), (10, 2, 8)), ((0, 3, -4), (10, 6, 0.3)), ((-5, 3, 0), (0.3, 6, 8)), ((5, 3, 0), (0.3, 6, 8)),
             ((-2.8, 3, 4), (4.4, 6, 0.3)), ((2.8, 3, 4), (4.4, 6, 0.3)), ((0, 4.1, 4), (1.2, 3.8, 0.3)),
             ((0, 2.9, 0.75), (10, 0.2, 6.5)), ((0, 6.1, 0), (10.6, 0.2, 8.6))]
    boxes += [((-2.5 + 0.3 * step, 0.1 * step, -3.2), (0.3, 0.2 * step, 1.4)) for step in range(1, 16)]
    points, indices = array("f"), array("I")
    for middle, size in boxes:
        first = len(points) // 3
        indices.extend(first + face[corner] for face in FACES for corner in (0, 1, 2, 0, 2, 3))
        for corner in CORNERS:
            across, up, along = (a + b * c for a, b, c in zip(middle, corner, size))
            points.extend((x + across * math.cos(turn) + along * math.sin(turn), height_at(x, z) + 0.5 + up,
                           z - across * math.sin(turn) + along * math.cos(turn)))
    return points, indices


def write_glb(file, meshes):
    views, accessors, data = [], [], bytearray()
    for values in (values for mesh in meshes.values() for values in mesh):
        kind = {"componentType": 5126, "type": "VEC3", "count": len(values) // 3} if values.typecode == "f" else \
               {"componentType": 5125, "type": "SCALAR", "count": len(values)}
        accessors.append({"bufferView": len(views), **kind})
        views.append({"buffer": 0, "byteOffset": len(data), "byteLength": 4 * len(values)})
        data += values.tobytes()
    numbers = range(len(meshes))
    text = json.dumps({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": list(numbers)}],
        "nodes": [{"name": name, "mesh": number} for number, name in enumerate(meshes)],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 2 * n}, "indices": 2 * n + 1}]} for n in numbers],
        "accessors": accessors, "bufferViews": views, "buffers": [{"byteLength": len(data)}]}).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(data), b"BIN") + data
    file.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)


def terrain(cells, width=2000, buildings=0, seed=1):
    file = WORK / f"terrain-{cells}-{width}-{buildings}-{seed}.glb"
    if not file.exists():
        chance = random.Random(seed)
        write_glb(file, {"terrain": grid(width, cells), "ground-colonly": grid(width, cells // 3),
                         **{f"house{number}-col": building(chance, width) for number in range(buildings)}})
    return file
