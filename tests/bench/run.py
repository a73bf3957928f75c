"""Times the product beside its peers, in one run, and prints Markdown tables."""

import argparse
import os
import shutil
import statistics
import subprocess
from pathlib import Path

import inputs
import terrain
from timing import display, peak_megabytes, seconds

BUILD = inputs.WORK.parent
WORK = inputs.WORK
PFB = BUILD / "bin/pfb"
EXTRA_SCENES = []
BLENDER_IMPORT = "import bpy, sys; bpy.ops.import_scene.fbx(filepath=sys.argv[-1])"

# In a command, FILE stands for the input.
RENDER = [PFB, "render", "FILE", "--no-cache", "-o", WORK / "ours.png", "--size", "1280x720"]
F3D = ["f3d", "FILE", "--output", WORK / "peer.png", "--resolution", "1280,720"]
RACES = [
    ("file to picture", RENDER, "`f3d --output`", F3D),
    ("check, first time", [PFB, "check", "FILE", "--no-cache"], "Blender's import",
     [*inputs.BLENDER, "--python-expr", BLENDER_IMPORT, "--", "FILE"]),
    ("check, seen before", [PFB, "check", "FILE"], "`assimp info -r`", ["assimp", "info", "FILE", "-r"]),
]
COMMANDS = {
    "outline": [PFB, "outline", "FILE", "--no-cache"],
    "check": [PFB, "check", "FILE", "--no-cache"],
    "render": RENDER,
    "drop": [PFB, "drop", "FILE", "--no-cache"],
    "audit": [PFB, "audit", "FILE", "--no-cache"],
    "walk": [PFB, "walk", "FILE", "--no-cache"],
    "diff": [PFB, "diff", "FILE", "FILE", "--no-cache"],
    "convert": [PFB, "convert", "FILE", "--no-cache", "-o", WORK / "ours.mesh"],
    "review": [PFB, "review", "HEAD", "--no-cache", "-o", WORK / "review.html"],
    "window": [BUILD / "bin/prefab-inspector", "FILE", "--no-cache", "--screenshot", WORK / "window.png"],
}


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(words, *numbers):
    print()
    row(*words, *numbers)
    print("|" + "---|" * len(words) + "--:|" * len(numbers))


def on(file, command):
    return [str(word).replace("FILE", str(file)) for word in command]


def peers(levels, runs):
    heading(["work", "peer", "level"], "seconds", "its seconds", "times as fast")
    for work, ours, peer_name, peer in RACES:
        for name, file in levels.items():
            own, other = (seconds(on(file, command), runs) for command in (ours, peer))
            row(work, peer_name, name, f"{own:.3f}", f"{other:.2f}", f"{other / own:.1f}")
    heading(["level"], "peak MB to a picture", "f3d's", "share")
    for name, file in levels.items():
        own, other = (peak_megabytes(on(file, command)) for command in (RENDER, F3D))
        row(name, f"{own:.0f}", f"{other:.0f}", f"{own / other:.2f}")


def growth(_, runs):
    heading(["command", "format"], "seconds for 2,000 props", "for 20,000", "time grows", "memory grows")
    cases = [(command, "Rayve") for command in COMMANDS] + [("check", kind) for kind in inputs.CROWDS if kind != "Rayve"]
    for command, kind in cases:
        results = []
        for props in (2_000, 20_000):
            file = inputs.crowd(kind, props)
            folder = inputs.edited_repository(file) if command == "review" else None
            call = on(file, COMMANDS[command])
            results.append((seconds(call, runs, folder), peak_megabytes(call, folder)))
        (small, small_memory), (large, large_memory) = results
        row(command, kind, f"{small:.2f}", f"{large:.2f}", f"{large / small:.1f}", f"{large_memory / small_memory:.1f}")


def ground(_, runs):
    heading([], "triangles on 4 km²", "seconds to audit", "peak MB")
    for cells in (500, 1000):
        call = on(terrain.terrain(cells), COMMANDS["audit"])
        row(f"{2 * cells ** 2:,}", f"{seconds(call, runs):.1f}", f"{peak_megabytes(call):.0f}")


def walk(levels, runs):
    """The whole of our command, beside only Recast's build."""
    heading(["level"], "`pfb walk`, seconds", "with `--no-cache`", "peak MB", "Recast's build", "times as fast",
            "with `--no-cache`")
    files = levels | {"200 m, 20 buildings": terrain.terrain(100, 200, 20),
                      "1.5 km, 500 buildings": terrain.terrain(750, 1500, 500)}
    for name, file in files.items():
        call = on(file, COMMANDS["walk"])
        own, afresh = seconds(call[:-1], runs), seconds(call, runs)
        peer = statistics.median(float(subprocess.check_output([BUILD / "tests/recast-bake", file]).split()[0])
                                 for _ in range(runs if own < 1 else 1))
        row(name, f"{own:.3f}", f"{afresh:.3f}", f"{peak_megabytes(call):.0f}", f"{peer:.2f}", f"{peer / own:.1f}",
            f"{peer / afresh:.1f}")


def scenes(_, runs):
    """Beside the engine, which starts and instances the scene. `--scene` adds one from a Godot 3 project."""
    heading(["scene"], "`pfb outline`, seconds", "`godot3-server`", "times as fast")
    files = {f"{props:,} instances": inputs.godot3_level(props) for props in (500, 20_000)}
    for name, file in (files | {file.name: file.resolve() for file in EXTRA_SCENES}).items():
        project = next(folder for folder in file.parents if (folder / "project.godot").exists())
        script = WORK / "load.gd"
        # It fails, and does not hang, if the scene does not load.
        script.write_text("extends SceneTree\nfunc _init():\n\tquit(2)\n"
                          f'\troot.add_child(load("res://{file.relative_to(project)}").instance())\n\tquit(0)\n')
        own = seconds(on(file, COMMANDS["outline"]), runs)
        peer = seconds(["godot3-server", "--path", str(project), "--script", str(script)], runs)
        row(name, f"{own:.3f}", f"{peer:.3f}", f"{peer / own:.1f}")


def window_steps(file, *options):
    """For each step, its milliseconds and the longest that it held the UI thread."""
    copy = shutil.copy(file, WORK / "saved.pfb.fbx")
    lines = subprocess.check_output([BUILD / "tests/window-timings", copy, *options], text=True).splitlines()
    return {name: figures for name, *figures in (line.split("\t") for line in lines)}


def window(levels, runs):
    files = {name: levels[name] for name in ("room", "level") if name in levels}
    files["100,000 rows"] = inputs.crowd("Rayve", 50_000)
    results = [window_steps(file) for file in files.values()]
    heading(["step: ms to the finished picture (UI thread held)"], *files)
    for step in results[0]:
        row(step, *(f"{total} ({held})" if held else total for total, held in (result[step] for result in results)))

    heading(["a frame while orbiting"], "ms")
    files = levels | {"50,000 cubes, without overlays": inputs.crowd("Rayve", 50_000, "bare"),
                      "the same triangles as one mesh": inputs.crowd("Rayve", 50_000, "merged")}
    for name, file in files.items():
        row(name, statistics.median(int(window_steps(file, "orbit")["a frame while orbiting"][0]) for _ in range(runs)))


def physics(levels, runs):
    """Physics alone, without the load. The program fails unless both worlds give the same verdicts."""
    heading(["level"], "our drop, seconds", "a default Bullet world", "times as fast")
    for name, file in levels.items():
        samples = [map(float, subprocess.check_output([BUILD / "tests/default-world", file]).split())
                   for _ in range(runs)]
        ours, peer = map(statistics.median, zip(*samples))
        row(name, f"{ours:.3f}", f"{peer:.3f}", f"{peer / ours:.1f}")


def main():
    tables = {table.__name__: table for table in (peers, growth, ground, walk, scenes, window, physics)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", nargs="+", choices=inputs.LEVELS, default=list(inputs.LEVELS))
    parser.add_argument("--tables", nargs="+", choices=tables, default=list(tables))
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1, help="another seed gives other levels")
    parser.add_argument("--scene", type=Path, action="append", default=[], help="a Godot 3 scene, for the table of scenes")
    options = parser.parse_args()
    EXTRA_SCENES.extend(options.scene)

    WORK.mkdir(exist_ok=True)
    os.environ.update(XDG_CACHE_HOME=str(WORK / "cache"), XDG_CONFIG_HOME=str(WORK / "config"))
    levels = {name: inputs.level(name, options.seed) for name in options.levels}
    with display():
        for name in options.tables:
            tables[name](levels, options.runs)


if __name__ == "__main__":
    main()
