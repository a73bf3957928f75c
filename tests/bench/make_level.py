"""Exports a level for the benchmark.

    blender -b --factory-startup -P make_level.py -- PROPS DISTINCT SIDES SEED OUT.pfb.fbx

A floor with PROPS rocks of DISTINCT shapes, each a ball of SIDES sides with one collision box. One in ten is dynamic.
Copies are stored in full, as when an artist duplicates without linking.
"""

import math
import random
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "resources/blender"))

from kit import Part, export, mesh, new_scene, node, shape, solid

SPACING = 2

*numbers, output = sys.argv[sys.argv.index("--") + 1:]
props, distinct, sides, seed = map(int, numbers)
chance = random.Random(seed)


def rock():
    data = mesh([Part("sphere", (1, 1, 1), sides=sides)])
    for vertex in data.vertices:
        vertex.co *= 1 + chance.uniform(-0.03, 0.03)
    return data


new_scene()
rocks = [rock() for _ in range(distinct)]
per_row = math.ceil(math.sqrt(props))
width, middle = (per_row + 1) * SPACING, (per_row - 1) * SPACING / 2
solid("floor__mesh", [Part("box", (width, width, 0.4))], (middle, middle, -0.2))
for number in range(props):
    row, column = divmod(number, per_row)
    falls = number % 10 == 0
    prop = node(f"rock{number}__{'dynamic' if falls else 'mesh'}", rocks[number % distinct].copy(),
                (column * SPACING, row * SPACING, chance.uniform(1, 4) if falls else 0.5), (0, 0, chance.uniform(0, 360)))
    shape(f"rock{number}_col", "box", (1, 1, 1), prop)
export(output)
