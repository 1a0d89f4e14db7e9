#!/usr/bin/env python3
"""Regenerates resources/op_catalogue.tsv. Run it with a Python that has TensorFlow installed.

A row is: name, flags, least operands, least results, inputs, outputs, then one column per attribute.
  argument   name:data type:type attribute:count attribute:type list attribute:is reference
  attribute  name:kind:marks:default, where the marks are d(erived), i(nherent) and o(ptional)
The facts come from the op registry and from the class list of TensorFlow's `tf` dialect.
"""
from __future__ import annotations

import importlib
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# In the order of OpFlag in core/ir/OpCatalogue.h, after InRegistry, Stateful and Modelled.
TRAITS = [
    "MemoryEffectOpInterface", "AlwaysSpeculatable", "IsCommutative", "IsIdempotent", "IsInvolution",
    "SameOperandsAndResultTypeResolveRef", "SameOperandsAndResultElementType", "SameOperandsAndResultShape",
    "ResultsBroadcastableShape", "CwiseUnary", "CwiseBinary", "InferTypeOpInterface", "NoConstantFold",
    "CannotDuplicate", "UniqueResourceAllocation", "CallOpInterface", "AttrSizedOperandSegments",
    "AttrSizedResultSegments", "(Variadic|AtLeastN)Operands", "(Variadic|AtLeastN)Results",
]
ELEMENT_TYPES = {
    1: "f32", 2: "f64", 3: "i32", 4: "ui8", 5: "i16", 6: "i8", 7: "!tf_type.string", 8: "complex<f32>",
    9: "i64", 10: "i1", 11: "!tf_type.qint8", 12: "!tf_type.quint8", 13: "!tf_type.qint32", 14: "bf16",
    19: "f16", 22: "ui32", 23: "ui64",
}
CLASS_KINDS = {"Bool": "bool", "Integer": "int", "Float": "float", "String": "string", "Array": "list",
               "SymbolRef": "func", "FlatSymbolRef": "func", "Type": "type", "Unit": "unit"}


@dataclass
class OpClass:
    traits: str
    attributes: list[str]
    properties: dict[str, str]
    optional: set[str]


def plain(name: str) -> str:
    return name.replace("_", "").lower()


def read_classes(include: Path) -> dict[str, OpClass]:
    folder = include / "tensorflow/compiler/mlir/tensorflow/ir"
    text = (folder / "tf_all_ops.h.inc").read_text() + (folder / "host_runtime/tfrt_ops.h.inc").read_text()
    adaptors = dict(re.findall(r"^class (\w+)GenericAdaptorBase \{(.*?)^\};", text, flags=re.M | re.S))
    classes = {}
    for name, traits, body in re.findall(r"^class (\w+) : public ::mlir::Op<\w+(.*?)\{(.*?)^\};", text,
                                         flags=re.M | re.S):
        op_name = re.findall(r'StringLiteral\("tf\.(\w+)"\)', body)[0]
        properties = re.findall(r"using (\w+)Ty = ::mlir::(\w*?)Attr", adaptors[name])
        classes[op_name] = OpClass(
            traits, re.findall(r'::llvm::StringRef\("(\w+)"\)', body),
            {key: CLASS_KINDS.get(kind, "any") for key, kind in properties},
            {plain(key) for key in re.findall(r"::mlir::Attribute remove(\w+)Attr\(", body)})
    return classes


def least(traits: str, what: str) -> int:
    count = re.search(rf"N{what}s<(\d+)>", traits)
    return int(count[1]) if count else int(f"::One{what}" in traits)


def scalar_text(kind: str, value: Any) -> str:
    if kind == "string":
        return '"' + "".join(chr(b) if 32 <= b < 127 and b not in b'"\\' else f"\\{b:02X}" for b in value) + '"'
    if kind == "shape":
        sizes = "x".join("?" if d.size < 0 else str(d.size) for d in value.dim)
        return f"#tf_type.shape<{'*' if value.unknown_rank else sizes}>"
    if kind == "float":
        return {"inf": "0x7F800000", "-inf": "0xFF800000"}.get(str(value), f"{value:.9e}") + " : f32"
    if kind == "type":
        return ELEMENT_TYPES.get(value, "")
    return {"bool": str(value).lower(), "int": str(value)}.get(kind, "")


def default_text(attr: Any) -> str:
    if not attr.HasField("default_value"):
        return ""
    kind = attr.type.removeprefix("list(").removesuffix(")")
    field = {"string": "s", "int": "i", "float": "f", "bool": "b"}.get(kind, kind)
    if kind == attr.type:
        return scalar_text(kind, getattr(attr.default_value, field))
    return "[" + ", ".join(scalar_text(kind, v) for v in getattr(attr.default_value.list, field)) + "]"


def arguments(args: Any) -> str:
    return " ".join(f"{a.name}:{a.type or ''}:{a.type_attr}:{a.number_attr}:{a.type_list_attr}:{a.is_ref or ''}"
                    .rstrip(":") for a in args)


def attributes(definition: Any, op_class: OpClass | None) -> list[str]:
    known = {a.name: (a.type, default_text(a)) for a in (definition.attr if definition else ())}
    properties = op_class.properties if op_class else {}
    for name, kind in properties.items():
        known.setdefault(name, (kind, ""))
    columns = []
    for name, (kind, default) in known.items():
        marks = ""
        if op_class and name in properties:
            marks = "io" if plain(name) in op_class.optional else "i"
        elif op_class and name in op_class.attributes:
            marks = "d"
        columns.append(f"{name}:{kind}:{marks}:{default}".rstrip(":"))
    return columns


def gives_scalars(tensorflow: Any, definition: Any) -> bool:
    """Asks the shape function of an op without inputs, with made-up values for its attributes."""
    if not definition or definition.input_arg or not definition.output_arg:
        return False
    value = tensorflow.compat.v1.AttrValue
    shape = tensorflow.TensorShape([2]).as_proto()
    samples = {"string": value(s=b"x"), "int": value(i=1), "float": value(f=1), "bool": value(b=False),
               "type": value(type=1), "shape": value(shape=shape), "list(type)": value(list={"type": [1]}),
               "list(shape)": value(list={"shape": [shape]})}
    attrs = {a.name: samples.get(a.type, value(list={})) for a in definition.attr if not a.HasField("default_value")}
    try:
        op = tensorflow.Graph().create_op(definition.name, [], name="probe", attrs=attrs)
    except (ValueError, tensorflow.errors.OpError):
        return False
    return all(output.shape.rank == 0 for output in op.outputs)


def row(name: str, definition: Any, op_class: OpClass | None, is_scalar: bool) -> str:
    traits = op_class.traits if op_class else ""
    facts = [definition, definition and definition.is_stateful, op_class,
             *(re.search(trait, traits) for trait in TRAITS), is_scalar]
    flags = sum(1 << bit for bit, fact in enumerate(facts) if fact)
    ends = [arguments(definition.input_arg), arguments(definition.output_arg)] if definition else ["", ""]
    return "\t".join([name, f"{flags:x}", str(least(traits, "Operand")), str(least(traits, "Result")), *ends,
                      *attributes(definition, op_class)])


def main() -> None:
    tensorflow = importlib.import_module("tensorflow")
    session = importlib.import_module("tensorflow.python.client.pywrap_tf_session")
    registry = importlib.import_module("tensorflow.core.framework.op_def_pb2").OpList()
    registry.ParseFromString(session.TF_GetBuffer(session.TF_GetAllOpList()))
    for_tests = importlib.import_module("tensorflow.python.framework.test_ops")  # Only Python registers these.
    definitions = {op.name: op for op in registry.op
                   if not op.name.startswith("_Mkl") and not hasattr(for_tests, op.name)}
    classes = read_classes(Path(tensorflow.sysconfig.get_include()))
    rows = [row(name, definitions.get(name), classes.get(name), gives_scalars(tensorflow, definitions.get(name)))
            for name in sorted({*definitions, *classes})]
    target = Path(__file__).resolve().parent.parent / "resources/op_catalogue.tsv"
    target.write_text("\n".join(rows) + "\n")
    print(f"{len(rows)} ops of TensorFlow {tensorflow.__version__}", file=sys.stderr)


if __name__ == "__main__":
    main()
