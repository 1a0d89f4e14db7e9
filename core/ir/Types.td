#ifndef BRIDGESCOPE_TYPES_TD
#define BRIDGESCOPE_TYPES_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"

def TypeDialect : Dialect {
  let name = "tf_type";
  let cppNamespace = "::bs::tf";
  let summary = "TensorFlow's element types and attribute values";
  let extraClassDeclaration = [{
    ::mlir::Type parseType(::mlir::DialectAsmParser &parser) const override;
    void printType(::mlir::Type type, ::mlir::DialectAsmPrinter &printer) const override;
    ::mlir::Attribute parseAttribute(::mlir::DialectAsmParser &parser, ::mlir::Type type) const override;
    void printAttribute(::mlir::Attribute attribute, ::mlir::DialectAsmPrinter &printer) const override;
  }];
}

class TfType<string name, string spelling> : TypeDef<TypeDialect, name> {
  let typeName = "tf_type." # spelling;
}

class HandleType<string name, string spelling> : TfType<name, spelling> {
  let parameters = (ins ArrayRefParameter<"::mlir::TensorType">:$subtypes);
}

def StringType : TfType<"String", "string">;
def ResourceType : HandleType<"Resource", "resource">;
def VariantType : HandleType<"Variant", "variant">;

def QuantizedType : TfType<"Quantized", "quantized"> {
  let parameters = (ins "unsigned":$width, "bool":$isSigned);
}

def RefType : TfType<"Ref", "ref"> {
  let summary = "The element type of a TF1 reference variable, such as f32ref";
  let parameters = (ins "::mlir::Type":$referent);
}

class TfAttr<string name, string spelling, list<Trait> traits = []> : AttrDef<TypeDialect, name, traits> {
  let attrName = "tf_type." # spelling;
}

def ShapeAttr : TfAttr<"Shape", "shape"> {
  let summary = "A shape whose unknown dimensions are ShapedType::kDynamic";
  let parameters = (ins ArrayRefParameter<"int64_t">:$shape, "bool":$unranked);
}

def FuncAttr : TfAttr<"Func", "func"> {
  let parameters = (ins "::mlir::SymbolRefAttr":$callee, "::mlir::DictionaryAttr":$attrs);
}

def PlaceholderAttr : TfAttr<"Placeholder", "placeholder"> {
  let parameters = (ins StringRefParameter<>:$value);
}

def TensorProtoAttr : TfAttr<"TensorProto", "tensor_proto", [TypedAttrInterface]> {
  let summary = "A constant that has no dense form: `tftensor$` and a TensorProto as text";
  let parameters = (ins AttributeSelfTypeParameter<"">:$type, StringRefParameter<>:$value);
}

#endif
