#!/usr/bin/env python3
"""Runs clang-tidy on each source file whose inputs changed since it last passed.

usage: tidy.py BUILD_DIR
"""
import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def source_files(build: Path) -> dict[Path, Path]:
    """Maps each of our source files to its object file."""
    objects = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source, words = Path(entry["file"]), entry["command"].split()
        if not source.is_relative_to(build):
            objects[source] = build / words[words.index("-o") + 1]
    return objects


def check(build: Path, source: Path, compiled: Path) -> bool:
    # The object file is rebuilt whenever the source or one of its headers changes.
    state = f"{compiled.stat().st_mtime_ns} {(ROOT / '.clang-tidy').read_text()}"
    mark = build / "tidy" / hashlib.sha256(f"{source} {state}".encode()).hexdigest()
    if mark.exists():
        return True
    result = subprocess.run(["clang-tidy-22", "--quiet", "-p", str(build), str(source)],
                            capture_output=True, text=True, check=False)
    if result.returncode == 0:
        mark.touch()
    else:
        print(result.stdout, result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    (build / "tidy").mkdir(exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda item: check(build, *item), source_files(build).items()))
    print(f"clang-tidy: {sum(passed)} of {len(passed)} files are clean")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
