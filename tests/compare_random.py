"""Compares our result with TensorFlow's on seeded random graphs.

usage: compare_random.py SHARED PROGRAM FIRST_SEED END_SEED
"""
import subprocess
import sys
import tempfile
from pathlib import Path

shared, program, first, end = sys.argv[1:]
sys.path[:0] = [str(Path(__file__).resolve().parent.parent / "packaging"), f"{shared}/conformance"]
from random_graph import Generator  # noqa: E402
from same_ir import Program, difference  # noqa: E402

PIPELINES = ["-tf-replicated-clustering-bridge-v2", "-tfrt-lower-cluster-to-runtime-ops-tpu",
             "-tf-dialect-to-executor-v2", "--mlir-print-op-generic"]


def generic(text):
    return subprocess.run([program, "--batch", "-", "--pass-pipeline=builtin.module()", "--mlir-print-op-generic"],
                          input=text, capture_output=True, text=True, check=True).stdout


def compare(seed):
    with tempfile.NamedTemporaryFile("w", suffix=".mlir") as graph:
        graph.write(Generator(seed).module())
        graph.flush()
        theirs, ours = (subprocess.run([*command, graph.name, *PIPELINES], capture_output=True, text=True)
                        for command in ([f"{shared}/reference/tf-reference"], [program, "--batch"]))
    if theirs.returncode or ours.returncode:
        return f"TensorFlow: {theirs.returncode} {theirs.stderr[:200]}\nours: {ours.returncode} {ours.stderr[:200]}"
    return difference(Program(generic(theirs.stdout), generic), Program(ours.stdout, generic))


differing = 0
for seed in range(int(first), int(end)):
    if problem := compare(seed):
        differing += 1
        print(f"seed {seed}: {problem}", flush=True)
print(f"{int(end) - int(first) - differing} agree, {differing} differ")
sys.exit(differing > 0)
