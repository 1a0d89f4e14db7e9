#!/usr/bin/env python3
"""Regenerates resources/tpu_support.tsv. Run it with a Python that has TensorFlow installed.

Usage: make_tpu_support.py TF_OPT, where TF_OPT is a command that runs TensorFlow's MLIR passes.

A row is: name, whether the bridge keeps the op on the TPU, the inputs that XLA needs at compile time,
then one column for each type attribute of its XLA kernels: the name and the data types that they take.
A build without TPU support registers only the CPU backend's kernels, which take no fewer types.
"""
from __future__ import annotations

import ctypes
import importlib
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from make_op_catalogue import ELEMENT_TYPES

RESOURCES = Path(__file__).resolve().parent.parent / "resources"
TYPES = {**ELEMENT_TYPES, 18: "complex<f64>", 20: "!tf_type.resource", 21: "!tf_type.variant"}
SAMPLES = {"int": "1", "float": "1.0 : f32", "bool": "false", "string": '"a"', "func": "@f", "type": "f32",
           "shape": "#tf_type.shape<*>", "tensor": "dense<1.0> : tensor<f32>"}
STRING = 7
TPU_ONLY = ("XlaSparse", "XlaSendTPUEmbedding", "SendTPUEmbedding")
WORD = ctypes.sizeof(ctypes.c_void_p)


def sample_attribute(attr: Any) -> str:
    if attr.type == "string" and attr.allowed_values.list.s:
        return f'"{attr.allowed_values.list.s[-1].decode()}"'
    if attr.type == "list(int)":
        return "[1, 1, 1, 1, 1]" if attr.minimum == 5 else "[1, 1, 1, 1]"
    if attr.type.startswith("list"):
        return f"[{SAMPLES[attr.type[5:-1]]}]"
    return str(max(attr.minimum, 2)) if attr.type == "int" else SAMPLES[attr.type]


def sample_types(op: Any, args: Any) -> list[str]:
    attrs = {attr.name: attr for attr in op.attr}
    types = []
    for arg in args:
        allowed = attrs[arg.type_attr].allowed_values.list.type if arg.type_attr else [arg.type or 1]
        kind = next((t for t in (1, 3, *allowed) if t in allowed and t in TYPES and t != STRING), None)
        count = max(attrs[arg.number_attr].minimum, 1) if arg.number_attr else 1
        types += [f"tensor<*x{TYPES.get(kind or (allowed[0] if allowed else 1), 'f32')}>"] * count
    return types


def stays_on_tpu(tf_opt: str, op: Any) -> bool | None:
    """Asks the marking pass about a made-up use of the op. None if TensorFlow rejects that use."""
    inputs, outputs = sample_types(op, op.input_arg), sample_types(op, op.output_arg)
    derived = {name for arg in [*op.input_arg, *op.output_arg]
               for name in (arg.type_attr, arg.number_attr, arg.type_list_attr)}
    attrs = ", ".join(f"{a.name} = {sample_attribute(a)}" for a in op.attr
                      if a.name not in derived and not a.HasField("default_value"))
    names = [f"%a{i}" for i in range(len(inputs))]
    text = f"""func.func private @f()
      func.func @main({", ".join(f"{n}: {t}" for n, t in zip(names, inputs))}) {{ "tf_device.cluster"() ({{
        "tf.{op.name}"({", ".join(names)}) {{{attrs}}} : ({", ".join(inputs)}) -> ({", ".join(outputs)})
        tf_device.return }}) {{allow_soft_placement = true}} : () -> ()
      return }}"""
    result = subprocess.run([tf_opt, "-", "-tf-mark-ops-for-outside-compilation"], input=text,
                            capture_output=True, text=True, check=False)
    return None if result.returncode else "_xla_outside_compilation" not in result.stdout


def compile_time_inputs(library: ctypes.CDLL, op: str) -> list[str]:
    """Python has no binding for this registry, so this reads libstdc++'s string and unordered_set."""
    function = library["_ZN10tensorflow13XlaOpRegistry32CompileTimeConstantInputArgNamesERKNSt7__cxx1112"
                       "basic_stringIcSt11char_traitsIcESaIcEEE"]
    function.restype = ctypes.c_void_p
    text = ctypes.create_string_buffer(op.encode())
    found = function((ctypes.c_size_t * 4)(ctypes.addressof(text), len(op), len(op), 0))
    names, node = [], ctypes.c_void_p.from_address(found + 2 * WORD).value
    while node:
        names.append((ctypes.c_char_p.from_address(node + WORD).value or b"").decode())
        node = ctypes.c_void_p.from_address(node).value
    return sorted(names)


def main() -> None:
    tf = importlib.import_module("tensorflow")
    framework = "tensorflow.python.framework"
    tf.function(lambda x: x + 1, jit_compile=True)(1.0)  # XLA registers its kernels on first use.
    kernels: dict[str, dict[str, set[int]]] = {}
    for kernel in importlib.import_module(f"{framework}.kernels").get_all_registered_kernels().kernel:
        if kernel.device_type == "XLA_CPU_JIT":
            constraints = kernels.setdefault(kernel.op, defaultdict(set))
            for constraint in kernel.constraint:
                constraints[constraint.name].update(constraint.allowed_values.list.type)
    library = ctypes.CDLL(next(line.split()[-1] for line in Path("/proc/self/maps").read_text().splitlines()
                               if "libtensorflow_cc" in line))

    registry = importlib.import_module(f"{framework}.op_def_registry")
    names = [row.split("\t")[0] for row in (RESOURCES / "op_catalogue.tsv").read_text().splitlines()]
    ops = [op for op in map(registry.get, names) if op is not None]
    with ThreadPoolExecutor(2) as pool:
        answers = list(pool.map(lambda op: stays_on_tpu(sys.argv[1], op), ops))
    rows = []
    for op, answer in zip(ops, answers):
        has_kernel = op.name in kernels or op.name.startswith(TPU_ONLY)
        stays = has_kernel if answer is None else answer
        if answer is None:
            print(f"{op.name}: {stays}, by its kernels", file=sys.stderr)
        if stays or op.name in kernels:
            types = [f"{name}:{','.join(map(str, sorted(allowed)))}"
                     for name, allowed in sorted(kernels.get(op.name, {}).items())]
            rows.append("\t".join([op.name, str(int(stays)), ",".join(compile_time_inputs(library, op.name)), *types]))
    (RESOURCES / "tpu_support.tsv").write_text("\n".join(rows) + "\n")


if __name__ == "__main__":
    main()
