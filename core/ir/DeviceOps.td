include "mlir/IR/OpBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def DeviceDialect : Dialect {
  let name = "tf_device";
  let cppNamespace = "::bs::device";
}

class DeviceOp<string mnemonic, list<Trait> traits = []> : Op<DeviceDialect, mnemonic, traits> {
  let results = (outs Variadic<AnyType>:$results);
}

defvar EndsInReturn = SingleBlockImplicitTerminator<"ReturnOp">;

def ReturnOp : Op<DeviceDialect, "return", [Pure, ReturnLike, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$results);
  let builders = [OpBuilder<(ins), [{ build($_builder, $_state, ::mlir::ValueRange()); }]>];
  let assemblyFormat = "attr-dict ($results^ `:` type($results))?";
}

def LaunchOp : DeviceOp<"launch", [EndsInReturn]> {
  let summary = "Runs its body on one device";
  let arguments = (ins StrAttr:$device);
  let regions = (region SizedRegion<1>:$body_region);
  let hasRegionVerifier = 1;
  let extraClassDeclaration = [{
    /// The only op in the body if the launch returns exactly its results, else null.
    ::mlir::Operation *getWrappedOp();
  }];
}

def ClusterOp : DeviceOp<"cluster", [EndsInReturn]> {
  let summary = "Ops that are compiled together";
  let regions = (region SizedRegion<1>:$body_region);
  let hasRegionVerifier = 1;
}

def LaunchFuncOp : DeviceOp<"launch_func"> {
  let arguments = (ins StrAttr:$device, FlatSymbolRefAttr:$func, Variadic<AnyType>:$inputs);
}

def ClusterFuncOp : DeviceOp<"cluster_func", [DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "A cluster whose body is a function";
  let arguments = (ins FlatSymbolRefAttr:$func, Variadic<AnyType>:$inputs);
}

def ParallelExecuteOp : DeviceOp<"parallel_execute", [EndsInReturn]> {
  let summary = "Runs its regions at the same time, and returns their results in order";
  let regions = (region VariadicRegion<SizedRegion<1>>:$regions);
  let hasVerifier = 1;
  let extraClassDeclaration = [{
    /// The results that region `index` returns. The regions up to it need their terminators.
    ::mlir::ResultRange getRegionResults(unsigned index);
  }];
}

def ReplicateOp : DeviceOp<"replicate", [EndsInReturn, AttrSizedOperandSegments]> {
  let summary = "Runs its body once for each of `n` replicas";
  let description = [{
    Each replicated block argument has `n` operands, and each packed one, which come last, has one.
    Each returned value gives `n` results.
  }];
  let arguments = (ins Variadic<AnyType>:$replicated_inputs, Variadic<AnyType>:$packed_inputs,
                   ConfinedAttr<I32Attr, [IntMinValue<2>]>:$n, OptionalAttr<DictionaryAttr>:$devices);
  let regions = (region SizedRegion<1>:$body_region);
  let hasVerifier = 1;
  let hasCustomAssemblyFormat = 1;
  let extraClassDeclaration = [{
    unsigned getNumPackedArguments() { return getPackedInputs().size(); }
    unsigned getNumReplicatedArguments() { return getReplicatedInputs().size() / getN(); }
    bool isPacked(::mlir::BlockArgument argument) {
      return argument.getArgNumber() >= getNumReplicatedArguments();
    }
    /// The `n` operands behind a replicated argument, or the one behind a packed argument.
    ::llvm::MutableArrayRef<::mlir::OpOperand> getOperandsOf(::mlir::BlockArgument argument);
    ::mlir::Value getReplicaOperand(::mlir::BlockArgument argument, unsigned replica) {
      return getOperandsOf(argument)[isPacked(argument) ? 0 : replica].get();
    }
  }];
}

def SendOp : Op<DeviceDialect, "send"> {
  let arguments = (ins AnyType:$value, StrAttr:$key, StrAttr:$dst_host);
  let assemblyFormat = "$value $key $dst_host attr-dict `:` type($value)";
}

def ReceiveOp : Op<DeviceDialect, "receive"> {
  let arguments = (ins StrAttr:$key, StrAttr:$src_host);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$key $src_host attr-dict `:` type($result)";
}

def RemoteRunOp : DeviceOp<"remote_run"> {
  let arguments = (ins StrAttr:$host, FlatSymbolRefAttr:$callee, Variadic<AnyType>:$callee_args);
  let assemblyFormat = "$host $callee `(` $callee_args `)` attr-dict `:` functional-type($callee_args, $results)";
}
