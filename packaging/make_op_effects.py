#!/usr/bin/env python3
"""Regenerates resources/op_effects.tsv from the `tf` dialect's op definitions.

Usage: make_op_effects.py INCLUDE, where INCLUDE is the `include` folder of conda-forge's TensorFlow.

A row is an op's name, then one column per effect: kind:resource:place. The kinds are R(ead), W(rite),
A(llocate) and F(ree). The place is o and an operand, r and a result, or empty for the op as a whole.
"""
from __future__ import annotations

import re
import sys
from pathlib import Path

EFFECT = re.compile(r"(?:getODS(Operand|Result)IndexAndLength\((\d+)\).*?)?MemoryEffects::(\w)\w+::get\(\)"
                    r".*?ResourceEffects::(\w+)", flags=re.S)


def main() -> None:
    folder = Path(sys.argv[1]) / "tensorflow/compiler/mlir/tensorflow/ir"
    text = (folder / "tf_all_ops.cc.inc").read_text() + (folder / "host_runtime/tfrt_ops.cc.inc").read_text()
    names = (folder / "tf_all_ops.h.inc").read_text()  # A class drops the "Op" that ends some ops' names.
    rows = []
    for name, body in re.findall(r"^void (\w+)Op::getEffects\(.*?\{\n(.*?)^\}", text, flags=re.M | re.S):
        effects = [f"{kind}:{resource}:{place[:1].lower()}{index}"
                   for place, index, kind, resource in EFFECT.findall(body)]
        if effects:
            rows.append("\t".join([name if f'"tf.{name}Op"' not in names else f"{name}Op", *effects]))
    target = Path(__file__).resolve().parent.parent / "resources/op_effects.tsv"
    target.write_text("\n".join(sorted(rows)) + "\n")


if __name__ == "__main__":
    main()
