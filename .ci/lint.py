"""Runs clang-format and clang-tidy on all code. Needs a finished build in build/.

clang-tidy is slow, so a source that passed is skipped until it, a header that it includes, its flags, the checks or
clang-tidy itself change. The record of passes is in the user's cache folder, so that checkouts share it.
"""

import functools
import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"
PASSES = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "prefab-inspector-lint"
CODE = sorted(path for folder in ("app", "core", "viewer", "tests") for pattern in ("*.cpp", "*.h")
              for path in (ROOT / folder).rglob(pattern))


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@functools.cache
def digest(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


@functools.cache
def resolved(name):
    return (BUILD / name).resolve()


def includes_by_source():
    """What the compiler read for each source, from Ninja's records. The source itself comes first."""
    records = ([resolved(line.strip()) for line in record.splitlines()[1:]]
               for record in output_of("ninja", "-C", BUILD, "-t", "deps").split("\n\n"))
    return {files[0]: files for files in records if files}


def tidy(source, key):
    stamp = PASSES / hashlib.sha256(key.encode()).hexdigest()
    if stamp.exists():
        return True
    run = subprocess.run(["clang-tidy", "-p", BUILD, "--quiet", source], capture_output=True, text=True)
    if run.returncode != 0:
        print(run.stdout or run.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main():
    is_formatted = subprocess.run(["clang-format", "--dry-run", "--Werror", *CODE]).returncode == 0

    PASSES.mkdir(parents=True, exist_ok=True)
    commands = {Path(entry["file"]).resolve(): entry["command"]
                for entry in json.loads((BUILD / "compile_commands.json").read_text())}
    includes = includes_by_source()
    tool = output_of("clang-tidy", "--version") + digest(ROOT / ".clang-tidy")
    sources = [path for path in CODE if path in commands]
    keys = [tool + commands[source].replace(str(ROOT), "") + "".join(map(digest, includes[source]))
            for source in sources]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(pool.map(tidy, sources, keys)).count(False)

    print(f"clang-format: {len(CODE)} files, {'clean' if is_formatted else 'NOT clean'}")
    print(f"clang-tidy: {len(sources)} sources, {failures} with findings")
    return 0 if is_formatted and failures == 0 else 1


if __name__ == "__main__":
    sys.exit(main())
