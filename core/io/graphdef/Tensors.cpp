#include "core/io/graphdef/Tensors.h"

#include "core/proto/tensor.pb.h"

#include <google/protobuf/text_format.h>
#include <llvm/Support/CheckedArithmetic.h>
#include <llvm/Support/Endian.h>

namespace bs::io {
namespace {

constexpr StringLiteral tensorProtoPrefix = "tftensor$";

/// A tensor may list fewer values than it has, and repeat the last. Beyond this size it stays a proto.
constexpr int64_t largestExpansion = int64_t{1} << 20;

size_t bytesPerElement(Type element) {
  if (const auto complex = dyn_cast<ComplexType>(element))
    return 2 * bytesPerElement(complex.getElementType());
  return element.isIntOrFloat() && element.getIntOrFloatBitWidth() != 4
             ? llvm::divideCeil(element.getIntOrFloatBitWidth(), 8)
             : 0;
}

template <typename Field>
void appendLowBytes(const Field &values, size_t width, std::string &bytes) {
  for (const auto value : values)
    bytes.append(reinterpret_cast<const char *>(&value), std::min(width, sizeof value));
}

/// The values in the typed fields, of which one is in use, as raw little-endian bytes.
std::string listedBytes(const proto::TensorProto &tensor, size_t width) {
  std::string bytes = tensor.float8_val();
  appendLowBytes(tensor.float_val(), width, bytes);
  appendLowBytes(tensor.double_val(), width, bytes);
  appendLowBytes(tensor.int_val(), width, bytes);
  appendLowBytes(tensor.scomplex_val(), width, bytes);
  appendLowBytes(tensor.int64_val(), width, bytes);
  appendLowBytes(tensor.bool_val(), width, bytes);
  appendLowBytes(tensor.dcomplex_val(), width, bytes);
  appendLowBytes(tensor.half_val(), width, bytes);
  appendLowBytes(tensor.uint32_val(), width, bytes);
  appendLowBytes(tensor.uint64_val(), width, bytes);
  return bytes;
}

TypedAttr keepAsProto(const proto::TensorProto &tensor, Type type) {
  return tf::TensorProtoAttr::get(type.getContext(), type,
                                  tensorProtoPrefix.str() + tensor.ShortDebugString());
}

TypedAttr importStrings(const proto::TensorProto &tensor, RankedTensorType type, int64_t count) {
  SmallVector<StringRef> values(tensor.string_val().begin(), tensor.string_val().end());
  if (values.size() > 1 && count > largestExpansion && std::cmp_less(values.size(), count))
    return keepAsProto(tensor, type);
  const StringRef last = values.empty() ? "" : values.back();
  values.resize(values.size() > 1 ? count : std::min<int64_t>(count, 1), last);
  return DenseStringElementsAttr::get(type, values);
}

template <typename Value, typename Field>
void addValues(ArrayRef<char> bytes, Field &field) {
  for (size_t at = 0; at < bytes.size(); at += sizeof(Value))
    field.Add(llvm::support::endian::read<Value>(&bytes[at], llvm::endianness::little));
}

/// Lists one value for a tensor that repeats it; false for a type that has no such field here.
bool exportSplat(DenseElementsAttr value, proto::TensorProto &result) {
  const Type element = value.getElementType();
  const ArrayRef<char> bytes = value.getRawData();
  if (element.isF32())
    addValues<float>(bytes, *result.mutable_float_val());
  else if (element.isF64())
    addValues<double>(bytes, *result.mutable_double_val());
  else if (element.isF16() || element.isBF16())
    addValues<uint16_t>(bytes, *result.mutable_half_val());
  else if (element.isSignlessInteger(32))
    addValues<int32_t>(bytes, *result.mutable_int_val());
  else if (element.isSignlessInteger(64))
    addValues<int64_t>(bytes, *result.mutable_int64_val());
  else
    return false;
  return true;
}

} // namespace

tf::ShapeAttr importShape(const proto::TensorShapeProto &shape, MLIRContext *context) {
  SmallVector<int64_t> sizes;
  for (const auto &dim : shape.dim())
    sizes.push_back(dim.size() < 0 ? ShapedType::kDynamic : dim.size());
  return tf::ShapeAttr::get(context, shape.unknown_rank() ? ArrayRef<int64_t>() : sizes,
                            shape.unknown_rank());
}

void exportShape(tf::ShapeAttr shape, proto::TensorShapeProto &result) {
  result.set_unknown_rank(shape.getUnranked());
  for (const int64_t size : shape.getShape())
    result.add_dim()->set_size(ShapedType::isDynamic(size) ? -1 : size);
}

TypedAttr importTensor(const proto::TensorProto &tensor, MLIRContext *context) {
  const Type element = tf::typeFromDataType(context, tensor.dtype());
  SmallVector<int64_t> shape;
  std::optional<int64_t> count = 1;
  for (const auto &dim : tensor.tensor_shape().dim()) {
    shape.push_back(dim.size());
    count = count && dim.size() >= 0 ? llvm::checkedMul(*count, dim.size()) : std::nullopt;
  }
  if (!element || !count)
    return {};
  const auto type = RankedTensorType::get(shape, element);
  if (isa<tf::StringType>(element) && tensor.tensor_content().empty())
    return importStrings(tensor, type, *count);
  const size_t width = bytesPerElement(element);
  if (width == 0)
    return keepAsProto(tensor, type);

  const bool isListed = tensor.tensor_content().empty();
  std::string listed = isListed ? listedBytes(tensor, width) : std::string();
  if (isListed && listed.size() <= width) {
    listed.resize(*count == 0 ? 0 : width);
  } else if (isListed && std::cmp_less(listed.size() / width, *count)) {
    if (*count > largestExpansion)
      return keepAsProto(tensor, type);
    for (const std::string last = listed.substr(listed.size() - width); listed.size() < *count * width;)
      listed += last;
  }
  const StringRef bytes = isListed ? listed : tensor.tensor_content();
  if (bytes.size() % width != 0 ||
      (bytes.size() != width && std::cmp_not_equal(bytes.size() / width, *count)))
    return {};
  if (element.isInteger(1))
    return DenseElementsAttr::get(type, llvm::map_to_vector(bytes, [](char byte) { return byte != 0; }));
  return DenseElementsAttr::getFromRawBuffer(type, {bytes.data(), *count == 0 ? 0 : bytes.size()});
}

bool exportTensor(Attribute value, proto::TensorProto &result) {
  if (const auto mangled = dyn_cast<tf::TensorProtoAttr>(value))
    return google::protobuf::TextFormat::ParseFromString(
        mangled.getValue().substr(tensorProtoPrefix.size()).str(), &result);
  const auto dense = dyn_cast<DenseElementsAttr>(value);
  if (!dense)
    return false;
  result.set_dtype(static_cast<proto::DataType>(tf::dataTypeOf(dense.getType())));
  exportShape(tf::shapeOf(dense.getType()), *result.mutable_tensor_shape());
  if (const auto strings = dyn_cast<DenseStringElementsAttr>(dense)) {
    for (const StringRef text : strings.getRawStringData())
      result.add_string_val(text.str());
  } else if (dense.getElementType().isInteger(1)) {
    for (const bool flag : dense.getValues<bool>()) {
      result.add_bool_val(flag);
      if (dense.isSplat())
        break;
    }
  } else if (!dense.isSplat() || !exportSplat(dense, result)) {
    for (int64_t copy = 0; copy < (dense.isSplat() ? dense.getNumElements() : 1); ++copy)
      result.mutable_tensor_content()->append(dense.getRawData().data(), dense.getRawData().size());
  }
  return true;
}

} // namespace bs::io
