"""Writes TPU graphs as TensorFlow's importer would, for the examples, the tests and the benchmark."""
from __future__ import annotations

import math
from dataclasses import dataclass

TASK = "/job:worker/replica:0/task:{}/device:"


@dataclass(frozen=True)
class Value:
    name: str
    type: str
    control: str = ""


def tensor(*shape: int, element: str = "f32") -> str:
    return "tensor<" + "".join(f"{'?' if size < 0 else size}x" for size in shape) + element + ">"


def resource(held: str) -> str:
    return f"tensor<!tf_type.resource<{held}>>"


def varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def packed(field: int, numbers: list[int]) -> bytes:
    body = b"".join(map(varint, numbers))
    return bytes([field << 3 | 2]) + varint(len(body)) + body


def quoted(data: bytes) -> str:
    return '"' + "".join(f"\\{byte:02X}" for byte in data) + '"'


def tiled(grid: list[int], cores: list[int] | None = None, partly_replicated: bool = False) -> str:
    """An OpSharding as attribute text."""
    order = cores or list(range(math.prod(grid)))
    return quoted(b"\x08\x03" + packed(3, grid) + packed(4, order) + (b"\x30\x01" if partly_replicated else b""))


def maximal(core: int) -> str:
    return quoted(b"\x08\x01" + packed(3, [1]) + packed(4, [core]))


class Function:
    """A function whose body is one graph with an island for each op."""

    def __init__(self, name: str, tag: str = "") -> None:
        self.name, self.tag = name, tag
        self.arguments: list[str] = []
        self.lines: list[str] = []
        self.effects: list[str] = []
        self.names: dict[str, int] = {}

    def argument(self, name: str, type_: str, device: str = "") -> Value:
        value = Value(f"%arg{len(self.arguments)}", type_)
        placement = f', tf.device = "{device}"' if device else ""
        self.arguments.append(f'{value.name}: {type_} {{tf._user_specified_name = "{name}"{placement}}}')
        return value

    def ops(self, kind: str, name: str, inputs: list[Value], types: list[str], attrs: str = "",
            inside: bool = True, stateful: bool = False) -> list[Value]:
        count = self.names[name] = self.names.get(name, -1) + 1
        base = f"%n{len(self.lines)}"
        control = f"{base}#{len(types)}" if types else base
        after = f"({self.effects[-1]})" if stateful and self.effects else ""
        all_attrs = ", ".join(filter(None, [attrs, self.tag if inside else ""]))
        self.lines.append(
            f'{base}{f":{len(types) + 1}" if types else ""} = tf_executor.island{after} wraps "tf.{kind}"'
            f'({", ".join(v.name for v in inputs)}) {{{all_attrs}}} : ({", ".join(v.type for v in inputs)}) -> '
            f'({", ".join(types)}) loc("{name}{f"_{count}" if count else ""}")')
        if stateful:
            self.effects.append(control)
        return [Value(f"{base}#{index}", type_, control) for index, type_ in enumerate(types)]

    def op(self, kind: str, name: str, inputs: list[Value], type_: str = "", attrs: str = "") -> Value:
        return self.ops(kind, name, inputs, [type_ or inputs[0].type], attrs)[0]

    def constant(self, name: str, value: str, type_: str = tensor()) -> Value:
        return self.op("Const", name, [], type_, f"value = dense<{value}> : {type_}")

    def read(self, name: str, variable: Value) -> Value:
        held = variable.type.removeprefix("tensor<!tf_type.resource<").removesuffix(">>")
        return self.ops("ReadVariableOp", name, [variable], [held], stateful=True)[0]

    def shard(self, name: str, value: Value, sharding: str) -> Value:
        return self.op("XlaSharding", name, [value], attrs=f"_XlaSharding = {sharding}, sharding = {sharding}")

    def text(self, results: list[Value]) -> str:
        types = ", ".join(v.type for v in results)
        fetched = [v.name for v in results] + self.effects[-1:]
        fetched_types = [v.type for v in results] + ["!tf_executor.control"] * len(self.effects[-1:])
        head = "func.func @main" if self.name == "main" else f"func.func private @{self.name}"
        entry = " attributes {tf.entry_function = {}}" if self.name == "main" else ""
        return "\n".join([
            f'  {head}({", ".join(self.arguments)}) -> ({types}){entry} {{',
            f"    %results:{len(results)} = tf_executor.graph {{",
            *(f"      {line}" for line in self.lines),
            f'      tf_executor.fetch {", ".join(fetched)} : {", ".join(fetched_types)}',
            "    }",
            f'    return {", ".join(f"%results#{i}" for i in range(len(results)))} : {types}',
            "  }"])


class TpuGraph(Function):
    """The main function, on a TPU with just enough cores. Ops join the cluster that was begun last."""

    def __init__(self, replicas: int = 1, cores: int = 1, soft: bool = False) -> None:
        super().__init__("main")
        self.replicas, self.cores, self.soft = replicas, cores, soft
        self.per_host = min(8, replicas * cores)
        self.hosts = math.ceil(replicas * cores / self.per_host)
        self.functions: list[str] = []
        self.begin_cluster("step")

    def begin_cluster(self, name: str) -> None:
        self.tag = f'_tpu_replicate = "{name}"'
        places = [n for host in range(self.hosts) for core in range(self.per_host)
                  for n in (core // 2, host, 0, core % 2)]
        mesh = [(self.per_host + 1) // 2, self.hosts, 1, 2]
        topology = packed(1, mesh) + b"\x10" + varint(self.hosts) + b"\x18" + varint(self.per_host) + packed(4, places)
        self.ops("TPUReplicateMetadata", f"{name}/metadata", [], [],
                 f"num_replicas = {self.replicas}, num_cores_per_replica = {self.cores}, "
                 f"topology = {quoted(topology)}, device_assignment = {places[:4 * self.replicas * self.cores]}, "
                 f'allow_soft_placement = {str(self.soft).lower()}, step_marker_location = "STEP_MARK_AT_ENTRY", '
                 f"use_spmd_for_xla_partitioning = {str(self.cores > 1).lower()}")

    def input(self, name: str, type_: str, mirrored: bool = False) -> Value:
        parts = []
        for replica in range(self.replicas):
            host, core = divmod(replica * self.cores, self.per_host)
            parts.append(self.argument(f"{name}_{replica}" if self.replicas > 1 else name, type_,
                                       f"{TASK.format(host)}TPU:{core}" if mirrored else ""))
        return self.ops("TPUReplicatedInput", f"{name}_in", parts, [type_],
                        f"is_mirrored_variable = {str(mirrored).lower()}", inside=False)[0]

    def output(self, name: str, value: Value) -> list[Value]:
        return self.ops("TPUReplicatedOutput", name, [value], [value.type] * self.replicas, inside=False)

    def module(self, results: list[Value]) -> str:
        kinds = ["CPU:0", "TPU_SYSTEM:0", *(f"TPU:{core}" for core in range(self.per_host))]
        devices = ", ".join(f'"{TASK.format(host)}{kind}"' for host in range(self.hosts) for kind in kinds)
        return "\n".join([f"module attributes {{tf.devices = [{devices}], tf.versions = {{producer = 2129 : i32}}}} {{",
                          self.text(results), *self.functions, "}\n"])
