"""Measures whole processes."""

import os
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

SLOW_SECONDS = 3
PAGE_MEGABYTES = os.sysconf("SC_PAGE_SIZE") / 2**20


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


def start(command, folder):
    return subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def finish(process):
    is_verdict = process.wait() == 1 and Path(process.args[0]).name == "pfb"
    if process.returncode != 0 and not is_verdict:
        sys.exit(f"failed: {' '.join(process.args)}")


def seconds(command, runs, folder=None):
    """The median of several runs, after one that warms the caches. A slow command is timed only once."""

    def once():
        begin = time.perf_counter()
        finish(start(command, folder))
        return time.perf_counter() - begin

    return statistics.median(once() for _ in range(1 if once() > SLOW_SECONDS else runs))


def resident_megabytes(pid):
    with suppress(OSError):
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * PAGE_MEGABYTES
        children = " ".join(file.read_text() for file in Path(f"/proc/{pid}/task").glob("*/children")).split()
        return own + sum(map(resident_megabytes, children))
    return 0


def peak_megabytes(command, folder=None):
    """Of a process and its helpers together, sampled every 2 ms in a run of its own."""
    process = start(command, folder)
    peak = 0
    while process.poll() is None:
        peak = max(peak, resident_megabytes(process.pid))
        time.sleep(0.002)
    finish(process)
    return peak
