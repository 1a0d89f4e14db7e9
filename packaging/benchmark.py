#!/usr/bin/env python3
"""Times BridgeScope beside a peer that takes tf-opt's flags, and prints tables in Markdown.

usage: benchmark.py PEER [MODEL.mlir ...]

The peer must print "passes SECONDS" when it is given --seconds. Generated graphs are always included.
A model's .pb, if it lies beside it, is used for the picture and the window. The first model is also read
and written in each format. The window is timed on the first and the last, and growth from the last but one
to the last.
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
from statistics import median

from graph_builder import Function, TpuGraph, Value, resource, tensor, tiled

PROGRAMS = Path(__file__).resolve().parent.parent / "build/bin"
OURS = [str(PROGRAMS / "bridgescope"), "--batch"]
PIPELINES = ["-tf-replicated-clustering-bridge-v2", "-tfrt-lower-cluster-to-runtime-ops-tpu",
             "-tf-dialect-to-executor-v2"]
MOST_RUNS = 7
MOST_SECONDS = 150
MATRIX = tensor(256, 256)
FLAG = tensor(element="i1")


@dataclass
class Measure:
    seconds: float
    megabytes: float
    logs: list[str]

    def number(self, pattern: str) -> float:
        found = [float(match[1]) for log in self.logs if (match := re.search(pattern, log))]
        if not found:
            sys.exit(f"no match for {pattern} in:\n{self.logs[0][:2000]}")
        return median(found)


def run_once(command: list[str]) -> Measure:
    with tempfile.TemporaryFile("w+") as log:
        start = time.perf_counter()
        _, status, usage = os.wait4(subprocess.Popen(command, stdout=log, stderr=log).pid, 0)
        seconds = time.perf_counter() - start
        log.seek(0)
        result = Measure(seconds, usage.ru_maxrss / 1024, [log.read()])
    if status != 0:
        sys.exit(f"{' '.join(command)} failed:\n{result.logs[0][:2000]}")
    return result


def measure(*commands: list[str]) -> list[Measure]:
    """The median run of each. They take turns, so that a slow spell of the machine meets them all."""
    runs: list[list[Measure]] = [[] for _ in commands]
    for _ in range(MOST_RUNS):
        for command, done in zip(commands, runs):
            if sum(run.seconds for run in done) < MOST_SECONDS:
                done.append(run_once(command))
    return [Measure(median(run.seconds for run in done), max(run.megabytes for run in done),
                    [run.logs[0] for run in done]) for done in runs]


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


def nested_branches(depth: int) -> str:
    g = TpuGraph(replicas=2)
    results = g.output("result", branch(g, g.input("x", MATRIX), g.input("flag", FLAG), 0))
    for level in range(depth):
        for side in ("then", "else"):
            f = Function(f"{side}{level}")
            value, flag = f.op("Tanh", "tanh", [f.argument("x", MATRIX)]), f.argument("flag", FLAG)
            deeper = side == "then" and level + 1 < depth
            g.functions.append(f.text([branch(f, value, flag, level + 1) if deeper else value]))
    return g.module(results)


def branch(f: Function, value: Value, flag: Value, level: int) -> Value:
    condition = f.op("LogicalNot", "not", [flag])
    return f.op("If", "if", [condition, value, condition], MATRIX,
                f"then_branch = @then{level}, else_branch = @else{level}, is_stateless = true")


def graphdef_of(model: Path) -> Path:
    return model.with_suffix(".pb") if model.with_suffix(".pb").exists() else model


def row(peer: str, model: Path, folder: Path) -> str:
    output = ["-o", str(folder / "result.mlir")]
    theirs, ours, picture = measure(
        [peer, str(model), *PIPELINES, "--seconds", *output],
        [*OURS, str(model), *PIPELINES, "--mlir-timing", *output],
        [*OURS, str(graphdef_of(model)), "--compare", "0", "--svg", str(folder / "result.svg")])
    their_passes, our_passes = theirs.number(r"passes\W+([\d.]+)"), ours.number(r"([\d.]+)  all passes")
    return (f"| {model.stem} | {our_passes:.3f} | {their_passes / our_passes:.1f}× | {ours.seconds:.3f} "
            f"| {theirs.seconds / ours.seconds:.1f}× | {picture.seconds:.2f} | {theirs.seconds / picture.seconds:.1f}× "
            f"| {ours.megabytes:.0f} | {theirs.megabytes:.0f} |")


def print_growth(small: Path, large: Path, folder: Path) -> None:
    less, more = measure(*([*OURS, str(model), "-o", str(folder / f"grown{number}.mlir")]
                           for number, model in enumerate((small, large))))
    print(f"\nFrom {small.stem} to {large.stem}, time grows {more.seconds / less.seconds:.1f}× "
          f"and memory {more.megabytes / less.megabytes:.1f}×.")


def print_formats(peer: str, model: Path, folder: Path) -> None:
    def at(name: str) -> str:
        return str(folder / name)

    for name in ("steps", "peer"):
        (folder / name).mkdir()
    source, text, as_read = str(model), ["-o", at("out.mlir")], ["--until", "0"]
    with_steps = [source, "--snapshots", at("steps"), *text]
    peer_with_steps = [source, *PIPELINES, f"--steps={at('peer')}", *text]
    work: list[tuple[str, list[str], list[str]]] = [
        ("MLIR text to MLIR text", [source, *as_read, *text], [source, *text]),
        ("MLIR text to bytecode", [source, *as_read, "-o", at("in.mlirbc")], []),
        ("MLIR text to GraphDef", [source, *as_read, "-o", at("in.pb")], []),
        ("MLIR text to text GraphDef", [source, *as_read, "-o", at("in.pbtxt")], []),
        ("Bytecode to MLIR text", [at("in.mlirbc"), *as_read, *text], []),
        ("GraphDef to MLIR text", [str(graphdef_of(model)), *as_read, *text], [str(graphdef_of(model)), *text]),
        ("Text GraphDef to MLIR text", [at("in.pbtxt"), *as_read, *text], []),
        ("The bridge, to a GraphDef", [source, "-o", at("out.pb")], []),
        ("The bridge, to PNG", [source, "--picture", at("out.png")], []),
        ("The bridge, to PDF", [source, "--picture", at("out.pdf")], []),
        ("The bridge, to findings", [source, "--check"], []),
        ("The bridge, with each step as text", [*with_steps, "--snapshot-format", "mlir"], peer_with_steps),
        ("The bridge, with each step as text and SVG", with_steps, peer_with_steps),
        ("Those steps, read as a run", [at("steps"), *text], [])]
    print(f"\n| On {model.stem} | Process, s | Ratio |\n|---|---|---|")
    for name, ours, theirs in work:
        medians = measure([*OURS, *ours], *([[peer, *theirs]] if theirs else []))
        seconds = medians[0].seconds
        ratio = f"{medians[1].seconds / seconds:.1f}×" if theirs else ""
        print(f"| {name} | {seconds:.2f} | {ratio} |", flush=True)


def print_window(models: list[Path]) -> None:
    columns = [subprocess.run([PROGRAMS / "WindowBenchmark", graphdef_of(model)], check=True, text=True,
                              capture_output=True, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}).stdout
               for model in models]
    print("\n| In the window, ms | " + " | ".join(model.stem for model in models) + " |")
    print("|---" * (len(models) + 1) + "|")
    for first, *others in zip(*(column.splitlines() for column in columns)):
        print(first + "".join(other.split("|")[2] + "|" for other in others))


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    peer, models = sys.argv[1], [Path(name) for name in sys.argv[2:]]
    generated = {"256 cores": layers(grid=16), "2048 replicas": layers(replicas=2048),
                 "200 clusters": layers(replicas=2, clusters=200), "2000 layers": layers(replicas=8, depth=2000),
                 "100 nested branches": nested_branches(100)}
    print("| Graph | Passes, s | Ratio | Process, s | Ratio | To SVG, s | Ratio | MB | Peer's MB |")
    print("|---" * 9 + "|")
    with tempfile.TemporaryDirectory() as folder:
        for name, text in generated.items():
            Path(folder, f"{name}.mlir").write_text(text)
        for model in [*models, *(Path(folder, f"{name}.mlir") for name in generated)]:
            print(row(peer, model, Path(folder)), flush=True)
        if len(models) > 1:
            print_growth(models[-2], models[-1], Path(folder))
        if models:
            print_formats(peer, models[0], Path(folder))
            print_window(models[:1] + models[1:][-1:])


if __name__ == "__main__":
    main()
