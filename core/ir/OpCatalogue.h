#pragma once

#include "core/ir/Mlir.h"

namespace bs::tf {

/// Facts about an op, from TensorFlow's op registry and from its `tf` dialect.
enum class OpFlag : uint8_t {
  InRegistry, ///< A GraphDef can hold it.
  Stateful,   ///< The registry's `is_stateful`.
  Modelled,   ///< TensorFlow's `tf` dialect has a class for it. Only these are registered with MLIR.
  HasEffects, ///< It declares its memory effects, which may be none. See OpEffects.h.
  Pure,       ///< No effects, and safe to speculate.
  Commutative,
  Idempotent,
  Involution,
  SameType,        ///< Operands and results have one type, references aside.
  SameElementType, ///< Operands and results have one element type, references aside.
  SameShape,
  Broadcasts,
  CwiseUnary,
  CwiseBinary,
  InfersTypes, ///< Its class computes result types itself, before the registry's shape function.
  NoConstantFold,
  CannotDuplicate,
  UniqueResource, ///< Each execution allocates a new resource.
  Call,
  OperandSegments, ///< Carries `operandSegmentSizes`.
  ResultSegments,  ///< Carries `resultSegmentSizes`.
  MoreOperands,    ///< `minOperands` is a lower bound rather than the count.
  MoreResults,
  GivesScalars, ///< It has no inputs, and its results are scalars.
};

/// A named input or output, which may stand for a list of tensors.
struct ArgInfo {
  StringRef name;
  int dataType = 0;       ///< A fixed `DataType`, or 0.
  StringRef typeAttr;     ///< The attribute that gives the element type.
  StringRef countAttr;    ///< The attribute that gives the length of a list of one type.
  StringRef typeListAttr; ///< The attribute that gives the types of a mixed list.
  bool isRef = false;

  bool isList() const { return !countAttr.empty() || !typeListAttr.empty(); }
};

struct AttrInfo {
  StringRef name;
  StringRef kind;         ///< As the registry spells it: "int", "list(type)", ...
  StringRef defaultValue; ///< MLIR text; empty if there is no default.
  bool derived = false;   ///< Follows from the op's types, so the IR leaves it out.
  bool inherent = false;  ///< TensorFlow prints it as a property.
  bool optional = false;  ///< An inherent attribute that may be absent.
};

struct OpInfo {
  StringRef name; ///< Without "tf.".
  uint32_t flags = 0;
  unsigned minOperands = 0;
  unsigned minResults = 0;
  ArrayRef<ArgInfo> inputs;
  ArrayRef<ArgInfo> outputs;
  ArrayRef<AttrInfo> attrs;

  bool has(OpFlag flag) const { return ((flags >> static_cast<unsigned>(flag)) & 1U) != 0; }
  const AttrInfo *findAttr(StringRef attrName) const;
};

/// Every op of TensorFlow 2.19.1, sorted by name.
ArrayRef<OpInfo> allOps();

/// The row for a GraphDef op name such as "MatMul", or null.
const OpInfo *findOp(StringRef name);

/// A registered row's TypeID is its own address.
inline bool isRowOf(ArrayRef<OpInfo> rows, OperationName name) {
  const void *row = name.getTypeID().getAsOpaquePointer();
  return std::less_equal<const void *>()(rows.begin(), row) && std::less<const void *>()(row, rows.end());
}

/// The row that `name` was registered from; null for unregistered ops and those with a class.
const OpInfo *registeredRow(OperationName name);

/// The row of a `tf` op, or null for other dialects and made-up ops. Takes constant time.
const OpInfo *infoOf(OperationName name);
inline const OpInfo *infoOf(Operation *op) {
  return infoOf(op->getName());
}

inline bool hasFlag(Operation *op, OpFlag flag) {
  const OpInfo *info = infoOf(op);
  return info != nullptr && info->has(flag);
}

/// The op's attribute, else the catalogue's default for it, else null.
Attribute attrOrDefault(Operation *op, StringRef name);

} // namespace bs::tf
