"""Makes rolling ground of 2 km with its own coarser collision, as a binary glTF."""

import json
import math
import struct
from array import array

from inputs import WORK

WIDTH = 2000  # m


def grid(cells):
    along = [WIDTH * step / cells for step in range(cells + 1)]
    points = array("f", (value for z in along for x in along
                         for value in (x, 12 * math.sin(x / 90) * math.cos(z / 70), z)))
    corners = (0, cells + 1, 1, 1, cells + 1, cells + 2)
    indices = array("I", (row * (cells + 1) + column + corner
                          for row in range(cells) for column in range(cells) for corner in corners))
    return points, indices


def terrain(cells):
    file = WORK / f"terrain-{cells}.glb"
    if file.exists():
        return file
    arrays = [*grid(cells), *grid(cells // 3)]
    views, accessors, data = [], [], b""
    for index, values in enumerate(arrays):
        views.append({"buffer": 0, "byteOffset": len(data), "byteLength": 4 * len(values)})
        kind = {"componentType": 5126, "type": "VEC3", "count": len(values) // 3} if values.typecode == "f" else \
               {"componentType": 5125, "type": "SCALAR", "count": len(values)}
        accessors.append({"bufferView": index, **kind})
        data += values.tobytes()
    text = json.dumps({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"name": "terrain", "mesh": 0}, {"name": "ground-colonly", "mesh": 1}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": first}, "indices": first + 1}]} for first in (0, 2)],
        "accessors": accessors, "bufferViews": views, "buffers": [{"byteLength": len(data)}]}).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(data), b"BIN") + data
    file.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
    return file
