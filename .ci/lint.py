"""Runs clang-format and clang-tidy on all code. Needs the preset "lint" to be configured, in build/lint.

A source that passed is skipped until it, a header that it includes, its flags, the checks or the system's packages
change. The record of passes is in the user's cache folder, so that checkouts share it.
"""

import functools
import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build/lint"
PASSES = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "prefab-inspector-lint"
CODE = sorted(path for folder in ("app", "core", "viewer", "tests") for pattern in ("*.cpp", "*.h")
              for path in (ROOT / folder).rglob(pattern))


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@functools.cache
def digest(path):
    """Of a file and all the project's headers that it includes, which are named from the root."""
    text = path.read_text()
    headers = re.findall(r'^#include "(.+\.h)"', text, re.MULTILINE)
    return hashlib.sha256("".join([text, *(digest(ROOT / header) for header in headers)]).encode()).hexdigest()


def prepare(commands, pool):
    """Makes what the sources include, and nothing more: moc's output and the precompiled headers."""
    targets = re.findall(r"^([\w-]+_autogen):", output_of("ninja", "-C", BUILD, "-t", "targets", "all"), re.MULTILINE)
    output_of("ninja", "-C", BUILD, *targets)
    list(pool.map(lambda command: subprocess.run(command, shell=True, cwd=BUILD, check=True),
                  (command for command in commands.values() if "-emit-pch" in command)))


def tidy(source, stamp):
    run = subprocess.run(["clang-tidy-22", "-p", BUILD, "--quiet", source], capture_output=True, text=True)
    if run.returncode == 0:
        stamp.touch()
    else:
        print(run.stdout or run.stderr, flush=True)
    return run.returncode == 0


def main():
    is_formatted = subprocess.run(["clang-format-22", "--dry-run", "--Werror", *CODE]).returncode == 0

    PASSES.mkdir(parents=True, exist_ok=True)
    commands = {Path(entry["file"]).resolve(): entry["command"]
                for entry in json.loads((BUILD / "compile_commands.json").read_text())}
    tools = output_of("dpkg-query", "--show") + digest(ROOT / ".clang-tidy")
    sources = [path for path in CODE if path.suffix == ".cpp"]
    keys = {source: tools + commands[source].replace(str(ROOT), "") + digest(source) for source in sources}
    stamps = {source: PASSES / hashlib.sha256(key.encode()).hexdigest() for source, key in keys.items()}
    pending = {source: stamp for source, stamp in stamps.items() if not stamp.exists()}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        if pending:
            prepare(commands, pool)
        failures = list(pool.map(tidy, pending, pending.values())).count(False)

    print(f"clang-format: {len(CODE)} files, {'clean' if is_formatted else 'NOT clean'}")
    print(f"clang-tidy: {len(sources)} sources, {failures} with findings")
    return 0 if is_formatted and failures == 0 else 1


if __name__ == "__main__":
    sys.exit(main())
