#!/usr/bin/env python3
"""Prints a valid TPU graph for a seed, with replicas, cores, shardings, variables, host ops and control flow.

usage: random_graph.py SEED
"""
from __future__ import annotations

import random
import sys

from graph_builder import Function, TpuGraph, Value, maximal, resource, tensor, tiled

MATRIX = tensor(8, 8)
COUNTER = tensor(element="i32")
FLAG = tensor(element="i1")


class Generator:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.graph = TpuGraph(self.random.choice([1, 2, 4]), self.random.choice([1, 1, 2, 4]), soft=True)
        self.values = [self.sharded(self.graph.input(f"x{i}", MATRIX)) for i in range(self.random.randint(1, 3))]
        self.variables = [self.graph.input(f"v{i}", resource(MATRIX), mirrored=True)
                          for i in range(self.random.randint(0, 2))]

    def pick(self) -> Value:
        return self.random.choice(self.values[-4:])

    def sharded(self, value: Value) -> Value:
        cores = self.graph.cores
        if cores == 1 or self.random.random() < 0.2:
            return value
        order = self.random.sample(range(cores), cores)
        choices = [tiled([cores, 1], order), tiled([1, cores], order), maximal(order[0])]
        if cores == 4:
            choices += [tiled([2, 2], order), tiled([2, 1, 2], order, partly_replicated=True)]
        return self.graph.shard("tiles", value, self.random.choice(choices))

    def arithmetic(self) -> Value:
        if self.random.random() < 0.4:
            return self.graph.op(self.random.choice(["Relu", "Tanh", "Neg", "Identity"]), "unary", [self.pick()])
        kind = self.random.choice(["AddV2", "Mul", "Sub", "MatMul"])
        return self.graph.op(kind, "binary", [self.pick(), self.pick()])

    def variable(self) -> Value:
        if not self.variables:
            return self.arithmetic()
        variable = self.random.choice(self.variables)
        if self.random.random() < 0.6:
            kind = self.random.choice(["AssignVariableOp", "AssignAddVariableOp", "AssignSubVariableOp"])
            # No sharding passes a MatMul, so the variable's old and new value cannot disagree.
            update = self.graph.op("MatMul", "update", [self.pick(), self.pick()])
            self.graph.ops(kind, "write", [variable, update], [], stateful=True)
        return self.graph.read("read", variable)

    def host(self) -> Value:
        if self.graph.cores > 1:
            return self.arithmetic()
        text = self.graph.op("AsString", "text", [self.pick()], tensor(8, 8, element="!tf_type.string"))
        return self.graph.op("StringToNumber", "number", [text], MATRIX)

    def function(self, *types: str) -> tuple[Function, list[Value]]:
        function = Function(f"f{len(self.graph.functions)}")
        return function, [function.argument(f"a{index}", type_) for index, type_ in enumerate(types)]

    def branch(self) -> Value:
        names = []
        for kind in self.random.sample(["Sin", "Cos", "Exp"], 2):
            function, arguments = self.function(MATRIX)
            self.graph.functions.append(function.text([function.op(kind, "branch", arguments)]))
            names.append(function.name)
        return self.graph.op("If", "choice", [self.graph.input(f"flag{len(self.values)}", FLAG), self.pick()], MATRIX,
                             f"then_branch = @{names[0]}, else_branch = @{names[1]}, is_stateless = true")

    def loop(self) -> Value:
        test, (count, _) = self.function(COUNTER, MATRIX)
        limit = test.constant("limit", "3", COUNTER)
        self.graph.functions.append(test.text([test.op("Less", "test", [count, limit], FLAG)]))
        body, (count, value) = self.function(COUNTER, MATRIX)
        following = body.op("AddV2", "next", [count, body.constant("one", "1", COUNTER)])
        self.graph.functions.append(body.text([following, body.op("Tanh", "turn", [value])]))
        return self.graph.ops("While", "loop", [self.graph.constant("zero", "0", COUNTER), self.pick()],
                              [COUNTER, MATRIX], f"cond = @{test.name}, body = @{body.name}, is_stateless = true")[1]

    def module(self) -> str:
        steps = [self.arithmetic] * 4 + [self.variable] * 2 + [self.host, self.branch, self.loop]
        for _ in range(self.random.randint(2, 10)):
            self.values.append(self.random.choice(steps)())
        results = [self.graph.op("Sigmoid", "result", [value]) for value in self.values[-self.random.randint(1, 3):]]
        return self.graph.module([part for value in results for part in self.graph.output("out", self.sharded(value))])


if __name__ == "__main__":
    print(Generator(int(sys.argv[1])).module())
