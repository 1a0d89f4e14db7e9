include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/OpBase.td"

def ExecutorDialect : Dialect {
  let name = "tf_executor";
  let cppNamespace = "::bs::executor";
  let useDefaultTypePrinterParser = 1;
}

def Control : TypeDef<ExecutorDialect, "Control"> {
  let mnemonic = "control";
  let summary = "control";
}

def Token : TypeDef<ExecutorDialect, "Token"> {
  let mnemonic = "token";
  let summary = "token";
}

class ExecutorOp<string mnemonic, list<Trait> traits = []> : Op<ExecutorDialect, mnemonic, traits> {
  let hasVerifier = 1;
  let hasCustomAssemblyFormat = 1;
}

class NodeOp<string mnemonic, list<Trait> traits = []> : ExecutorOp<mnemonic, traits # [HasParent<"GraphOp">]>;

def GraphOp : ExecutorOp<"graph", [SingleBlockImplicitTerminator<"FetchOp">]> {
  let summary = "Nodes that run in any order that their edges allow";
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$body_region);
  let extraClassDeclaration = [{ FetchOp getFetch(); }];
}

def FetchOp : Op<ExecutorDialect, "fetch", [Terminator, HasParent<"GraphOp">]> {
  let arguments = (ins Variadic<AnyType>:$fetches);
  let builders = [OpBuilder<(ins), [{ build($_builder, $_state, ::mlir::ValueRange()); }]>];
  let assemblyFormat = "($fetches^ `:` type($fetches))? attr-dict";
}

def IslandOp : NodeOp<"island", [SingleBlockImplicitTerminator<"YieldOp">,
                                 DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmResultNames"]>]> {
  let summary = "A node whose body runs in order";
  let arguments = (ins Variadic<Control>:$controlInputs);
  let results = (outs Variadic<AnyType>:$outputs, Control:$control);
  let regions = (region SizedRegion<1>:$body_region);
  let extraClassDeclaration = [{
    YieldOp getYield();
    /// The only op in the body if the island yields exactly its results, else null.
    ::mlir::Operation *getWrappedOp();
  }];
}

def YieldOp : Op<ExecutorDialect, "yield", [Terminator, HasParent<"IslandOp">]> {
  let arguments = (ins Variadic<AnyType>:$fetches);
  let builders = [OpBuilder<(ins), [{ build($_builder, $_state, ::mlir::ValueRange()); }]>];
  let assemblyFormat = "($fetches^ `:` type($fetches))? attr-dict";
}

def SwitchOp : NodeOp<"Switch"> {
  let arguments = (ins AnyType:$data, TensorOf<[I1]>:$predicate, Variadic<Control>:$controlInputs);
  let results = (outs AnyType:$falseOutput, AnyType:$trueOutput, Control:$control);
}

def SwitchNOp : NodeOp<"_SwitchN"> {
  let arguments = (ins AnyType:$data, TensorOf<[I32]>:$index, Variadic<Control>:$controlInputs, I64Attr:$num_outs);
  let results = (outs Variadic<AnyType>:$outputs, Control:$control);
}

def MergeOp : NodeOp<"Merge"> {
  let arguments = (ins Variadic<AnyType>:$inputs_and_control);
  let results = (outs AnyTensor:$output, TensorOf<[I32]>:$value_index, Control:$control);
}

def EnterOp : NodeOp<"Enter"> {
  let arguments = (ins AnyType:$data, StrAttr:$frame_name, DefaultValuedOptionalAttr<BoolAttr, "false">:$is_constant,
                   DefaultValuedOptionalAttr<I64Attr, "10">:$parallel_iterations, Variadic<Control>:$controlInputs);
  let results = (outs AnyType:$output, Control:$control);
}

def NextIterationSourceOp : NodeOp<"NextIteration.Source"> {
  let summary = "The head of a loop's back edge";
  let results = (outs AnyType:$output, Token:$token, Control:$control);
  let hasCustomAssemblyFormat = 0;
  let assemblyFormat = "`:` type($output) attr-dict";
  let extraClassDeclaration = [{ NextIterationSinkOp getSink(); }];
}

def NextIterationSinkOp : NodeOp<"NextIteration.Sink"> {
  let summary = "The tail of a loop's back edge";
  let arguments = (ins Token:$token, AnyType:$input, Variadic<Control>:$controlInputs);
  let hasCustomAssemblyFormat = 0;
  let assemblyFormat = "` ` `[` $token `]` $input (`,` $controlInputs^)? `:` type($input) attr-dict";
}

def ExitOp : NodeOp<"Exit"> {
  let arguments = (ins AnyType:$data, Variadic<Control>:$controlInputs);
  let results = (outs AnyType:$output, Control:$control);
}

def ControlTriggerOp : NodeOp<"ControlTrigger"> {
  let arguments = (ins Variadic<Control>:$controlInputs);
  let results = (outs Control:$control);
  let hasVerifier = 0;
  let hasCustomAssemblyFormat = 0;
  let assemblyFormat = "$controlInputs attr-dict";
}

def LoopCondOp : NodeOp<"LoopCond"> {
  let arguments = (ins TensorOf<[I1]>:$input, Variadic<Control>:$controlInputs);
  let results = (outs TensorOf<[I1]>:$output, Control:$control);
  let hasVerifier = 0;
}
