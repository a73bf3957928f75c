"""Times the product beside its peers, in one run, and prints a Markdown table."""

import argparse
import os
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = HERE.parents[1] / "build"
WORK = BUILD / "bench"
PFB = BUILD / "bin/pfb"
BLENDER = ["blender", "--background", "--factory-startup", "--python-exit-code", "1"]

# Props, distinct meshes, and sides of each.
LEVELS = {"room": (200, 20, 16), "level": (2500, 50, 16), "heavy": (40, 40, 160), "unique": (2500, 2500, 16)}


@dataclass
class Job:
    """One piece of work. FILE in a command stands for the level."""

    name: str
    ours: list
    peer_name: str = ""
    peer: list = None


JOBS = [
    Job("render", [PFB, "render", "FILE", "-o", WORK / "ours.png", "--size", "1280x720"],
        "f3d --output", ["f3d", "FILE", "--output", WORK / "peer.png", "--resolution", "1280,720"]),
    Job("outline", [PFB, "outline", "FILE"], "assimp info -r", ["assimp", "info", "FILE", "-r"]),
    Job("drop", [PFB, "drop", "FILE"]),
    Job("check", [PFB, "check", "FILE", "--fail-on", "never"], "assimp info", ["assimp", "info", "FILE"]),
    Job("audit", [PFB, "audit", "FILE"]),
    Job("diff", [PFB, "diff", "FILE", "FILE"]),
    Job("window", [BUILD / "bin/prefab-inspector", "FILE", "--screenshot", WORK / "window.png"]),
]


def level_file(name, seed):
    file = WORK / f"{name}-{seed}.pfb.fbx"
    if not file.exists():
        print(f"making {file.name}", file=sys.stderr)
        subprocess.run([*BLENDER, "--python", HERE / "make_level.py", "--", *map(str, LEVELS[name]), str(seed), file],
                       check=True, stdout=subprocess.DEVNULL)
    return file


@contextmanager
def display():
    """One X server for the whole run, so that no program is charged for starting it."""
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1600x1000x24"],
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            os.environ.update(DISPLAY=":" + server.stdout.readline().strip(), QT_QPA_PLATFORM="xcb")
            yield
        finally:
            server.terminate()


def run_once(command):
    """Returns seconds and peak megabytes."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1 if command[0] == str(PFB) else 0):  # pfb: 1 is a verdict
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def measure(command, file, runs):
    """The medians of several runs, after one that warms the disk and shader caches."""
    command = [str(word).replace("FILE", str(file)) for word in command]
    samples = [run_once(command) for _ in range(runs + 1)][1:]
    return [statistics.median(values) for values in zip(*samples)]


def compare_physics(files, runs):
    """Physics alone, without the load. The program fails unless both worlds give the same verdicts."""
    print("\n| level | our drop, seconds | a default Bullet world | times as fast |\n|---|--:|--:|--:|")
    for name, file in files.items():
        samples = [map(float, subprocess.check_output([BUILD / "tests/default-world", file]).split())
                   for _ in range(runs)]
        ours, peer = map(statistics.median, zip(*samples))
        print(f"| {name} | {ours:.3f} | {peer:.3f} | {peer / ours:.1f} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=list(LEVELS))
    parser.add_argument("--jobs", nargs="+", choices=[job.name for job in JOBS])
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1, help="another seed gives levels that nothing was tuned to")
    options = parser.parse_args()

    WORK.mkdir(exist_ok=True)
    os.environ.update(XDG_CACHE_HOME=str(WORK / "cache"), XDG_CONFIG_HOME=str(WORK / "config"))
    files = {name: level_file(name, options.seed) for name in options.levels}
    print("| work | level | seconds | MB | peer | its seconds | its MB | times as fast |")
    print("|---|---|--:|--:|---|--:|--:|--:|")
    with display():
        for job in JOBS:
            for name, file in files.items() if not options.jobs or job.name in options.jobs else ():
                seconds, megabytes = measure(job.ours, file, options.runs)
                against = "| | |"
                if job.peer:
                    peer_seconds, peer_megabytes = measure(job.peer, file, options.runs)
                    against = (f"`{job.peer_name}` | {peer_seconds:.2f} | {peer_megabytes:.0f} | "
                               f"{peer_seconds / seconds:.1f}")
                print(f"| {job.name} | {name} | {seconds:.2f} | {megabytes:.0f} | {against} |", flush=True)
    if not options.jobs or "drop" in options.jobs:
        compare_physics(files, options.runs)


if __name__ == "__main__":
    main()
