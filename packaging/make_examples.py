#!/usr/bin/env python3
"""Regenerates resources/examples."""
from __future__ import annotations

from pathlib import Path

from graph_builder import TpuGraph, resource, tensor, tiled


def tiled_matmul() -> str:
    g = TpuGraph(cores=4)
    a = g.shard("a_tiles", g.input("a", tensor(128, 256)), tiled([2, 2]))
    b = g.shard("b_tiles", g.input("b", tensor(256, 64)), tiled([2, 2]))
    product = g.op("MatMul", "product", [a, b], tensor(128, 64))
    return g.module(g.output("result", g.shard("product_tiles", product, tiled([2, 2]))))


def training_step() -> str:
    g = TpuGraph(replicas=2)
    x, labels = g.input("x", tensor(32, 16)), g.input("labels", tensor(32, 4))
    weights = g.input("weights", resource(tensor(16, 4)), mirrored=True)
    guess = g.op("MatMul", "dense/product", [x, g.read("dense/read", weights)], tensor(32, 4))
    error = g.op("Sub", "loss/error", [guess, labels])
    axes = g.constant("loss/axes", "[0, 1]", tensor(2, element="i32"))
    loss = g.op("Mean", "loss/mean", [g.op("Square", "loss/square", [error]), axes], tensor())
    gradient = g.op("MatMul", "update/gradient", [x, error], tensor(16, 4), "transpose_a = true")
    group = g.constant("update/replicas", "[[0, 1]]", tensor(1, 2, element="i32"))
    total = g.op("CrossReplicaSum", "update/sum", [gradient, group])
    g.ops("ResourceApplyGradientDescent", "update/apply", [weights, g.constant("update/rate", "0.1"), total], [],
          stateful=True)
    return g.module(g.output("loss", loss))


def host_logging() -> str:
    g = TpuGraph(replicas=2, soft=True)
    scores = g.op("Softmax", "scores", [g.input("x", tensor(8, 10))])
    text = g.op("AsString", "text", [scores], tensor(8, 10, element="!tf_type.string"))
    rounded = g.op("StringToNumber", "rounded", [text], tensor(8, 10))
    return g.module(g.output("result", g.op("Sub", "rounding_error", [scores, rounded])))


def needs_fixing() -> str:
    g = TpuGraph(cores=2)
    x = g.shard("x_tiles", g.input("x", tensor(8, 16)), tiled([2, 2]))
    text = g.op("AsString", "text", [g.op("Relu", "activation", [x])], tensor(8, 16, element="!tf_type.string"))
    length = g.op("StringLength", "length", [text], tensor(8, 16, element="i32"))
    return g.module(g.output("result", g.op("Square", "square", [length])))


if __name__ == "__main__":
    for make in (tiled_matmul, training_step, host_logging, needs_fixing):
        (Path(__file__).resolve().parent.parent / f"resources/examples/{make.__name__}.mlir").write_text(make())
