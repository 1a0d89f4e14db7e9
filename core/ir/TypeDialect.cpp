// The syntax of `!tf_type.*` and `#tf_type.*`.

#include "core/ir/Types.h"

#include <mlir/IR/DialectImplementation.h>

#include "core/ir/TypesDialect.cpp.inc"
#define GET_TYPEDEF_CLASSES
#include "core/ir/TypesTypes.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "core/ir/TypesAttrs.cpp.inc"

namespace bs::tf {
namespace {

/// How each DataType is spelled before "ref", in the order of their numbers. The types that are this
/// dialect's own have the same spelling without it.
constexpr std::array<StringLiteral, 31> spellings = {"",
                                                     "f32",
                                                     "f64",
                                                     "int32",
                                                     "uint8",
                                                     "int16",
                                                     "int8",
                                                     "string",
                                                     "complex64",
                                                     "int64",
                                                     "bool",
                                                     "qint8",
                                                     "quint8",
                                                     "qint32",
                                                     "bfloat16",
                                                     "qint16",
                                                     "quint16",
                                                     "uint16",
                                                     "complex128",
                                                     "half",
                                                     "resource",
                                                     "variant",
                                                     "uint32",
                                                     "uint64",
                                                     "float8e5m2",
                                                     "float8e4m3fn",
                                                     "float8e4m3fnuz",
                                                     "float8e4m3b11fnuz",
                                                     "float8e5m2fnuz",
                                                     "int4",
                                                     "uint4"};

ParseResult parseSubtypes(AsmParser &parser, SmallVectorImpl<TensorType> &subtypes) {
  return parser.parseCommaSeparatedList(AsmParser::Delimiter::OptionalLessGreater,
                                        [&] { return parser.parseType(subtypes.emplace_back()); });
}

Attribute parseShape(AsmParser &parser) {
  if (parser.parseLess())
    return {};
  const bool unranked = succeeded(parser.parseOptionalStar());
  SmallVector<int64_t> shape;
  if (!unranked && succeeded(parser.parseOptionalGreater()))
    return ShapeAttr::get(parser.getContext(), shape, false);
  if ((!unranked && parser.parseDimensionList(shape, true, false)) || parser.parseGreater())
    return {};
  return ShapeAttr::get(parser.getContext(), shape, unranked);
}

Attribute parseFunc(AsmParser &parser) {
  Attribute callee;
  DictionaryAttr attrs;
  if (parser.parseLess() || parser.parseAttribute(callee) || parser.parseComma() ||
      parser.parseAttribute(attrs) || parser.parseGreater())
    return {};
  if (const auto text = dyn_cast<StringAttr>(callee))
    callee = SymbolRefAttr::get(text);
  if (!isa<SymbolRefAttr>(callee)) {
    parser.emitError(parser.getNameLoc(), "expected a symbol while parsing tf.func attribute");
    return {};
  }
  return FuncAttr::get(parser.getContext(), cast<SymbolRefAttr>(callee), attrs);
}

Attribute parseTensorProto(AsmParser &parser, Type type) {
  std::string hex;
  std::string bytes;
  if (parser.parseColon() || parser.parseString(&hex))
    return {};
  if (!StringRef(hex).starts_with("0x") || !llvm::tryGetFromHex(StringRef(hex).drop_front(2), bytes) ||
      !isa_and_nonnull<ShapedType>(type)) {
    parser.emitError(parser.getNameLoc(), "expected a hex string and a tensor type");
    return {};
  }
  return TensorProtoAttr::get(parser.getContext(), type, bytes);
}

} // namespace

void TypeDialect::initialize() {
  addTypes<StringType, ResourceType, VariantType, QuantizedType, RefType>();
  addAttributes<ShapeAttr, FuncAttr, PlaceholderAttr, TensorProtoAttr>();
}

Type TypeDialect::parseType(DialectAsmParser &parser) const {
  StringRef keyword;
  if (parser.parseKeyword(&keyword))
    return {};
  SmallVector<TensorType> subtypes;
  if (keyword == "resource")
    return parseSubtypes(parser, subtypes) ? Type() : ResourceType::get(getContext(), subtypes);
  if (keyword == "variant")
    return parseSubtypes(parser, subtypes) ? Type() : VariantType::get(getContext(), subtypes);

  StringRef spelling = keyword;
  const bool isRef = spelling.consume_back("ref");
  const auto number = static_cast<int>(llvm::find(spellings, spelling) - spellings.begin());
  const Type type = typeFromDataType(getContext(), number);
  if (type && isRef)
    return RefType::get(getContext(), type);
  if (type && &type.getDialect() == this)
    return type;
  parser.emitError(parser.getNameLoc(), "unknown type in TF graph dialect: ") << keyword;
  return {};
}

void TypeDialect::printType(Type type, DialectAsmPrinter &printer) const {
  printer << spellings[dataTypeOf(dropRef(type))] << (isa<RefType>(type) ? "ref" : "");
  if (!subtypesOf(type).empty()) {
    printer << '<';
    llvm::interleaveComma(subtypesOf(type), printer);
    printer << '>';
  }
}

Attribute TypeDialect::parseAttribute(DialectAsmParser &parser, Type type) const {
  StringRef keyword;
  if (parser.parseKeyword(&keyword))
    return {};
  if (keyword == "shape")
    return parseShape(parser);
  if (keyword == "func")
    return parseFunc(parser);
  if (keyword == "tensor_proto")
    return parseTensorProto(parser, type);
  if (std::string value; keyword == "placeholder") {
    if (parser.parseLess() || parser.parseString(&value) || parser.parseGreater())
      return {};
    return PlaceholderAttr::get(getContext(), value);
  }
  // No pass looks inside the others, such as full_type.
  return OpaqueAttr::get(StringAttr::get(getContext(), getNamespace()), parser.getFullSymbolSpec(),
                         type ? type : NoneType::get(getContext()));
}

void TypeDialect::printAttribute(Attribute attribute, DialectAsmPrinter &printer) const {
  if (const auto shape = dyn_cast<ShapeAttr>(attribute)) {
    printer << (shape.getUnranked() ? "shape<*" : "shape<");
    printer.printDimensionList(shape.getShape());
    printer << '>';
  } else if (const auto function = dyn_cast<FuncAttr>(attribute)) {
    printer << "func<";
    if (function.getCallee().getRootReference().empty())
      printer << "\"\"";
    else
      printer << function.getCallee();
    printer << ", " << function.getAttrs() << '>';
  } else if (const auto placeholder = dyn_cast<PlaceholderAttr>(attribute)) {
    printer << "placeholder<";
    printer.printString(placeholder.getValue());
    printer << '>';
  } else {
    printer << "tensor_proto : \"0x" << llvm::toHex(cast<TensorProtoAttr>(attribute).getValue()) << '"';
  }
}

} // namespace bs::tf
