#!/usr/bin/env python3
"""Times BridgeScope beside a peer that takes tf-opt's flags, and prints a table in Markdown.

usage: benchmark.py PEER [MODEL.mlir ...]

The peer must print "passes SECONDS" when it is given --seconds. Generated graphs are always included.
A model's .pb, if it lies beside it, is used for the picture.
"""
from __future__ import annotations

import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from graph_builder import TpuGraph, resource, tensor, tiled

OURS = [str(Path(__file__).resolve().parent.parent / "build/bin/bridgescope"), "--batch"]
PIPELINES = ["-tf-replicated-clustering-bridge-v2", "-tfrt-lower-cluster-to-runtime-ops-tpu",
             "-tf-dialect-to-executor-v2"]
MATRIX = tensor(256, 256)


@dataclass
class Measure:
    seconds: float
    megabytes: float
    log: str

    def number(self, pattern: str) -> float:
        found = re.search(pattern, self.log)
        if not found:
            sys.exit(f"no match for {pattern} in:\n{self.log[:2000]}")
        return float(found[1])


def measure(command: list[str]) -> Measure:
    """The fastest of three runs, or one run if that is slow."""
    runs: list[Measure] = []
    while len(runs) < 3 and sum(run.seconds for run in runs) < 10:
        with tempfile.TemporaryFile("w+") as log:
            start = time.perf_counter()
            usage = os.wait4(subprocess.Popen(command, stdout=log, stderr=log).pid, 0)[2]
            seconds = time.perf_counter() - start
            log.seek(0)
            runs.append(Measure(seconds, usage.ru_maxrss / 1024, log.read()))
    return min(runs, key=lambda run: run.seconds)


def layers(replicas: int = 1, grid: int = 1, depth: int = 1, clusters: int = 1) -> str:
    g = TpuGraph(replicas, grid * grid)
    results = []
    for cluster in range(clusters):
        if cluster:
            g.begin_cluster(f"step{cluster}")
        value = g.input(f"x{cluster}", MATRIX)
        if grid > 1:
            value = g.shard("tiles", value, tiled([grid, grid]))
        for layer in range(depth):
            weights = g.read(f"layer{layer}/read", g.input(f"w{cluster}_{layer}", resource(MATRIX), mirrored=True))
            value = g.op("Relu", f"layer{layer}/relu", [g.op("MatMul", f"layer{layer}/product", [value, weights])])
        results += g.output("result", value)
    return g.module(results)


def row(peer: str, model: Path, folder: Path) -> str:
    output = ["-o", str(folder / "result.mlir")]
    theirs = measure([peer, str(model), *PIPELINES, "--seconds", *output])
    ours = measure([*OURS, str(model), *PIPELINES, "--mlir-timing", *output])
    source = model.with_suffix(".pb") if model.with_suffix(".pb").exists() else model
    picture = measure([*OURS, str(source), "--compare", "0", "--svg", str(folder / "result.svg")])
    their_passes, our_passes = theirs.number(r"passes\W+([\d.]+)"), ours.number(r"([\d.]+)  all passes")
    return (f"| {model.stem} | {our_passes:.3f} | {their_passes / our_passes:.1f}× | {ours.seconds:.3f} "
            f"| {theirs.seconds / ours.seconds:.1f}× | {picture.seconds:.2f} | {theirs.seconds / picture.seconds:.1f}× "
            f"| {ours.megabytes:.0f} | {theirs.megabytes:.0f} |")


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    generated = {"256 cores": layers(grid=16), "2048 replicas": layers(replicas=2048),
                 "200 clusters": layers(replicas=2, clusters=200), "2000 layers": layers(replicas=8, depth=2000)}
    print("| Graph | Passes, s | Ratio | Process, s | Ratio | To SVG, s | Ratio | MB | Peer's MB |")
    print("|---" * 9 + "|")
    with tempfile.TemporaryDirectory() as folder:
        for name, text in generated.items():
            Path(folder, f"{name}.mlir").write_text(text)
        for model in [*map(Path, sys.argv[2:]), *(Path(folder, f"{name}.mlir") for name in generated)]:
            print(row(sys.argv[1], model, Path(folder)), flush=True)


if __name__ == "__main__":
    main()
