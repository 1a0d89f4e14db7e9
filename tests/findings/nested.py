"""Each kind of finding is found at the top, in a call, in a loop and in a branch, and not in a sound twin."""
import json
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "packaging"))
from graph_builder import Function, TpuGraph, tensor, tiled  # noqa: E402

MATRIX, FLAG, INDICES = tensor(8, 8), tensor(element="i1"), tensor(2, element="i32")


def function(g, name, build):
    f = Function(name)
    g.functions.append(f.text([build(f, f.argument("x", MATRIX))]))
    return f"@{name}"


def truth(f, x):
    largest = f.op("Max", "largest", [x, f.constant("axes", "[0, 1]", INDICES)], tensor())
    return f.op("Less", "small", [largest, f.constant("limit", "9.0")], FLAG)


def branch(g, f, x, name, then, otherwise, type_=MATRIX):
    return f.op("If", name, [truth(f, x), x], type_, f"then_branch = {function(g, name + '_then', then)}, "
                f"else_branch = {function(g, name + '_else', otherwise)}, is_stateless = false")


def nest(g, f, x, place, build):
    if place == "call":
        return f.op("StatefulPartitionedCall", "call", [x],
                    attrs=f'f = {function(g, "inner", build)}, config = "", config_proto = "", executor_type = ""')
    if place == "loop":
        return f.op("While", "loop", [x], attrs=f'cond = {function(g, "test", truth)}, '
                    f'body = {function(g, "inner", build)}, is_stateless = false')
    if place == "branch":
        return branch(g, f, x, "outer", build, lambda _, same: same)
    return build(f, x)


def strings(g, f, x, faulty):
    if not faulty:
        return f.op("Relu", "culprit", [x])
    text = f.op("AsString", "culprit", [x], tensor(8, 8, element="!tf_type.string"))
    return f.op("StringToNumber", "number", [text], MATRIX)


def tile(g, f, x, faulty):
    counts = f.constant("counts", "[1, 1]", INDICES)
    if faulty:
        largest = f.op("Max", "largest", [x, f.constant("axes", "[0, 1]", INDICES)], tensor())
        counts = f.op("Mul", "scaled", [counts, f.op("Cast", "count", [largest], tensor(element="i32"))])
    return f.op("Tile", "culprit", [x, counts])


def unknown_shape(g, f, x, faulty):
    found = (f.op("Where", "culprit", [x], tensor(-1, 2, element="i64")) if faulty
             else f.op("Cast", "culprit", [x], tensor(8, 8, element="i64")))
    total = f.op("Sum", "total", [found, f.constant("axes", "[0, 1]", INDICES)], tensor(element="i64"))
    return f.op("Mul", "scaled", [x, f.op("Cast", "factor", [total], tensor())])


def branch_shapes(g, f, x, faulty):
    def shaped(*shape):
        return lambda arm, _: arm.constant("ones", "1.0", tensor(*shape))
    picked = branch(g, f, x, "culprit", shaped(8), shaped(1, 8) if faulty else shaped(8), "tensor<*xf32>")
    return f.op("Mul", "scaled", [x, picked])


def sharding(g, f, x, faulty):
    return f.shard("culprit", x, tiled([2, 2] if faulty else [2, 1]))


def cluster(g, f, x, body, leaks=False):
    """A cluster in `f`, whose ops `body` makes."""
    f.tag = '_tpu_replicate = "step"'
    f.lines.append(g.metadata.replace("%n0", "%metadata"))
    value = body(f.ops("TPUReplicatedInput", "input", [x] * g.replicas, [MATRIX], inside=False)[0])
    f.tag = ""
    if leaks:
        return f.op("Neg", "outside", [value])
    return f.ops("TPUReplicatedOutput", "output", [value], [MATRIX] * g.replicas)[0]


def graph(kind, place, faulty):
    g = TpuGraph(replicas=2, cores=2 if kind == "sharding" else 1, soft=kind == "host-transfer")
    g.metadata, g.tag = g.lines.pop(), ""
    x = g.argument("x", MATRIX)
    if kind in OP_FAULTS:
        result = cluster(g, g, x, lambda v: nest(g, g, v, place, lambda f, w: OP_FAULTS[kind](g, f, w, faulty)))
    else:
        if kind == "topology" and faulty:
            g.per_host = 1
        result = nest(g, g, x, place, lambda f, v: cluster(g, f, v, lambda w: f.op("Relu", "culprit", [w]),
                                                           leaks=kind == "leaked-value" and faulty))
    return g.module([result])


def kinds_in(text):
    with tempfile.NamedTemporaryFile("r") as report:
        result = subprocess.run(["bridgescope", "--batch", "-", "--check", "--report", report.name], input=text,
                                capture_output=True, text=True)
        assert result.returncode in (0, 1) and (written := Path(report.name).read_text()), result.stderr
        return {(finding["kind"], finding["op"]) for finding in json.loads(written)["findings"]}


OP_FAULTS = {"unsupported-op": strings, "host-transfer": strings, "not-constant": tile, "unknown-shape": unknown_shape,
             "branch-shapes": branch_shapes, "sharding": sharding}
wrong = []
for kind in [*OP_FAULTS, "leaked-value", "topology"]:
    for place in ("top", "call", "loop", "branch"):
        found = kinds_in(graph(kind, place, True))
        if (kind, "step/metadata" if kind == "topology" else "culprit") not in found:
            wrong.append(f"error: {kind} in {place}: {found}")
        if found := kinds_in(graph(kind, place, False)):
            wrong.append(f"error: sound {kind} in {place}: {found}")
sys.exit("\n".join(wrong) or None)
