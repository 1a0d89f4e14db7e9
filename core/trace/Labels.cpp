#include "core/trace/Labels.h"

#include "core/ir/AttrNames.h"
#include "core/ir/DeviceName.h"
#include "core/ir/Ops.h"

#include <llvm/Support/Format.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/ScopedPrinter.h>

namespace bs::trace {
namespace {

std::string elementTypeText(Type type) {
  if (const auto integer = dyn_cast<IntegerType>(type))
    return integer.getWidth() == 1 ? "bool"
                                   : (integer.isUnsigned() ? "u" : "i") + std::to_string(integer.getWidth());
  if (type.isF32())
    return "f32";
  std::string full = llvm::to_string(type);
  StringRef name = full;
  if (!name.consume_front("!tf_type.") && !name.consume_front("!tf_executor."))
    return full;
  const ArrayRef<TensorType> subtypes = tf::subtypesOf(type);
  if (subtypes.empty())
    return name.str();
  return (name.split('<').first + "<" + shortTextOf(subtypes.front()) + (subtypes.size() > 1 ? ",…>" : ">"))
      .str();
}

} // namespace

StringRef shortNameOf(const OpRecord &op) {
  const StringRef name = op.name.getStringRef();
  return name.starts_with("tf") || name.starts_with("func.") ? name.substr(name.find('.') + 1) : name;
}

std::string shortTextOf(Type type) {
  const auto tensor = dyn_cast_or_null<TensorType>(type);
  if (!tensor)
    return type ? elementTypeText(type) : "";
  std::string text = elementTypeText(tensor.getElementType());
  if (!tensor.hasRank())
    return tf::isResource(type) ? text : text + "[*]";
  for (const auto [index, size] : llvm::enumerate(tensor.getShape()))
    text += (index == 0 ? "[" : ",") + (size < 0 ? "?" : std::to_string(size));
  return tensor.getRank() == 0 ? text : text + "]";
}

std::string shortDeviceOf(StringRef device) {
  if (const std::optional<int> core = replicatedCoreOf(device))
    return "core " + std::to_string(*core);
  if (device.starts_with("TPU_REPLICATED_HOST"))
    return "host";
  const std::optional<DeviceName> name = DeviceName::parse(device);
  if (!name || !name->type)
    return printable(device);
  return (name->task.value_or(0) != 0 ? "task " + std::to_string(*name->task) + " " : "") + *name->type +
         (name->id ? ":" + std::to_string(*name->id) : "");
}

StringRef clusterNameOf(const OpRecord &op) {
  const StringRef name = op.stringAttr(attr::replicationInfo);
  return name.empty() ? op.stringAttr(attr::tpuReplicate) : name;
}

Attribute constantValueOf(const OpRecord &op) {
  return op.operands.empty() && op.resultTypes.size() == 1 && (op.is("tf.Const") || op.is("arith.constant"))
             ? op.attrs.get("value")
             : Attribute();
}

std::optional<SmallVector<int64_t>> constantIntsOf(const StepIndex &index, ValueRef value) {
  const OpRecord *producer = index.producerOf(value);
  const auto ints =
      dyn_cast_or_null<DenseIntElementsAttr>(producer != nullptr ? constantValueOf(*producer) : nullptr);
  if (!ints || ints.getNumElements() > 64)
    return std::nullopt;
  return llvm::map_to_vector(ints, [](const APInt &number) { return number.trySExtValue().value_or(0); });
}

std::string elementTextOf(DenseElementsAttr constant, int64_t index) {
  const Type element = constant.getElementType();
  if (isa<DenseStringElementsAttr>(constant))
    return "\"" + printable(constant.getRawStringData()[constant.isSplat() ? 0 : index].take_front(200)) +
           "\"";
  if (element.isInteger(1))
    return constant.getValues<APInt>()[index].isZero() ? "false" : "true";
  if (element.isIntOrIndex())
    return llvm::toString(constant.getValues<APInt>()[index], 10, !element.isUnsignedInteger());
  if (!isa<FloatType>(element))
    return "…";
  APFloat number = constant.getValues<APFloat>()[index];
  bool losesInfo = false;
  number.convert(APFloat::IEEEdouble(), APFloat::rmNearestTiesToEven, &losesInfo);
  return llvm::to_string(llvm::format("%.5g", number.convertToDouble()));
}

std::string shortTextOfConstant(const OpRecord &op) {
  constexpr size_t longest = 18;
  const auto dense = dyn_cast_or_null<DenseElementsAttr>(constantValueOf(op));
  if (dense && dense.getType().getRank() <= 1 && dense.getNumElements() <= 5) {
    std::string text;
    for (int64_t index = 0; index < dense.getNumElements(); ++index)
      text += (index == 0 ? "" : ",") + elementTextOf(dense, index);
    if (text.size() <= longest)
      return dense.getType().getRank() == 0 ? text : "[" + text + "]";
  }
  return shortTextOf(op.resultTypes.front());
}

Type valueTypeOf(Type type) {
  return type && tf::isResource(type) && tf::subtypesOf(type).size() == 1 ? Type(tf::subtypesOf(type).front())
                                                                          : type;
}

std::optional<int64_t> bytesOf(Type type) {
  const auto tensor = dyn_cast_or_null<RankedTensorType>(valueTypeOf(type));
  if (!tensor || !tensor.hasStaticShape())
    return std::nullopt;
  const auto complex = dyn_cast<ComplexType>(tensor.getElementType());
  const Type element = complex ? complex.getElementType() : tensor.getElementType();
  if (!element.isIntOrFloat())
    return std::nullopt;
  int64_t bytes = (complex ? 2 : 1) * ((element.getIntOrFloatBitWidth() + 7) / 8);
  for (const int64_t size : tensor.getShape())
    if (llvm::MulOverflow(bytes, size, bytes) != 0)
      return std::nullopt;
  return bytes;
}

std::string printable(StringRef text) {
  std::string valid = llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text);
  std::ranges::replace_if(valid, [](unsigned char c) { return c < ' ' || c == 0x7f; }, ' ');
  return valid;
}

std::string displayNameOf(const OpRecord &op) {
  const StringRef name = op.is<FuncOp>() ? op.stringAttr("sym_name") : nodeNameOf(op.location);
  return printable(name.empty() ? shortNameOf(op) : name);
}

} // namespace bs::trace
