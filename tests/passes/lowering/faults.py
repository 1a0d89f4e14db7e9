"""Prints a cluster with the given input and output, for the cases in which TensorFlow 2.19.1 goes wrong."""
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "packaging"))
from graph_builder import TpuGraph, maximal, tensor, tiled  # noqa: E402


def cluster(cores, type_, inward, outward):
    g = TpuGraph(cores=cores)
    value = g.op("MatMul", "product", [g.shard("in", g.input("x", tensor(8, 8)), inward)] * 2, "tensor<*xf32>")
    other = g.op("Mul", "scaled", [g.input("y", type_), g.op("L2Loss", "loss", [value], tensor())])
    result = g.op("Cumsum", "sums", [other, g.constant("axis", "0", tensor(element="i32"))])
    return g.module(g.output("result", g.shard("out", result, outward)))


def partitioned_output(sharding):
    g = TpuGraph(cores=4)
    value = g.op("MatMul", "product", [g.input("x", tensor(8, 8))] * 2)
    return g.module(g.ops("TPUPartitionedOutputV2", "parts", g.output("out", value), [tensor(4, 8)] * 4,
                          f"_XlaSharding = {sharding}, partition_dims = [2, 1]", inside=False))


def too_few():
    g = TpuGraph(cores=2)
    whole = g.ops("TPUPartitionedInputV2", "parts", [g.argument("x", tensor(8, 8))], [tensor(8, 8)],
                  '_XlaSharding = "", partition_dims = []', inside=False)
    return g.module(g.output("result", g.op("Relu", "activation", whole)))


print({
    "dynamic": lambda: cluster(4, tensor(-1, 8), tiled([2, 2]), tiled([2, 2])),
    "padded": lambda: cluster(2, tensor(7, -1), tiled([2, 1]), tiled([2, 1])),
    "maximal-core": lambda: cluster(2, tensor(8, 8), maximal(5), tiled([2, 1])),
    "tiled-core": lambda: cluster(2, tensor(8, 8), tiled([2, 1], [0, 5]), tiled([2, 1])),
    "short-grid": lambda: cluster(2, tensor(8, 8), tiled([2, 1]), tiled([2, 2], [0, 1])),
    "partly": lambda: partitioned_output(tiled([2, 1, 2], partly_replicated=True)),
    "too-few": too_few,
}[sys.argv[1]]())
