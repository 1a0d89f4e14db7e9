// The `tf` ops that have regions. All others are rows of the op catalogue.

include "mlir/IR/OpBase.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def TfDialect : Dialect {
  let name = "tf";
  let cppNamespace = "::bs::tf";
  let dependentDialects = ["::bs::tf::TypeDialect"];
  let hasConstantMaterializer = 1;
  let hasOperationInterfaceFallback = 1;
}

class TfOp<string mnemonic, list<Trait> traits = []> : Op<TfDialect, mnemonic, traits>;

class RegionOp<string mnemonic, list<Trait> traits = []>
    : TfOp<mnemonic, traits # [SingleBlockImplicitTerminator<"YieldOp">]> {
  let results = (outs Variadic<AnyTensor>:$output);
  let hasRegionVerifier = 1;
}

def YieldOp : TfOp<"Yield", [Terminator, Pure, ReturnLike, ParentOneOf<["IfRegionOp", "CaseRegionOp", "WhileRegionOp",
                                                            "GeneratorDatasetRegionOp"]>]> {
  let arguments = (ins Variadic<AnyType>:$values);
  let builders = [OpBuilder<(ins), [{ build($_builder, $_state, ::mlir::ValueRange()); }]>];
}

def IfRegionOp : RegionOp<"IfRegion", [NoRegionArguments]> {
  let arguments = (ins 0DTensorOf<[I1]>:$cond, BoolAttr:$is_stateless, OptionalAttr<StrAttr>:$_then_func_name,
                   OptionalAttr<StrAttr>:$_else_func_name);
  let regions = (region SizedRegion<1>:$then_branch, SizedRegion<1>:$else_branch);
}

def CaseRegionOp : RegionOp<"CaseRegion", [NoRegionArguments]> {
  let arguments = (ins I32Tensor:$branch_index, BoolAttr:$is_stateless);
  let regions = (region VariadicRegion<SizedRegion<1>>:$branches);
}

def WhileRegionOp : RegionOp<"WhileRegion"> {
  let arguments = (ins Variadic<AnyTensor>:$input, DefaultValuedOptionalAttr<I64Attr, "10">:$parallel_iterations,
                   BoolAttr:$is_stateless, UnitAttr:$shape_invariant);
  let regions = (region SizedRegion<1>:$cond, SizedRegion<1>:$body_region);
}

def GeneratorDatasetRegionOp : RegionOp<"GeneratorDatasetRegion", [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<AnyTensor>:$init_func_other_args, Variadic<AnyTensor>:$next_func_other_args,
                   Variadic<AnyTensor>:$finalize_func_other_args);
  let regions = (region SizedRegion<1>:$init, SizedRegion<1>:$next, SizedRegion<1>:$finalize);
  let hasRegionVerifier = 0;
}
