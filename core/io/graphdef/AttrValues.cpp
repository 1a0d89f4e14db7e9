#include "core/io/graphdef/AttrValues.h"

#include "core/io/graphdef/Tensors.h"

#include <google/protobuf/text_format.h>

namespace bs::io {
namespace {

Attribute importType(int dataType, MLIRContext *context) {
  const Type type = tf::typeFromDataType(context, dataType);
  return type ? TypeAttr::get(type) : Attribute();
}

Attribute importFunction(const proto::NameAttrList &function, MLIRContext *context) {
  NamedAttrList attrs;
  for (const proto::AttrEntry &entry : function.attr())
    if (!importAttr(entry.key(), entry.value(), context, attrs))
      return {};
  const auto symbol = SymbolRefAttr::get(context, function.name());
  return attrs.empty() ? Attribute(symbol) : tf::FuncAttr::get(context, symbol, attrs.getDictionary(context));
}

Attribute importList(const proto::AttrValue::ListValue &list, MLIRContext *context) {
  Builder builder(context);
  SmallVector<Attribute> items;
  for (const std::string &text : list.s())
    items.push_back(builder.getStringAttr(text));
  for (const int64_t number : list.i())
    items.push_back(builder.getI64IntegerAttr(number));
  for (const float number : list.f())
    items.push_back(builder.getF32FloatAttr(number));
  for (const bool flag : list.b())
    items.push_back(builder.getBoolAttr(flag));
  for (const int dataType : list.type())
    items.push_back(importType(dataType, context));
  for (const proto::TensorShapeProto &shape : list.shape())
    items.push_back(importShape(shape, context));
  for (const proto::TensorProto &tensor : list.tensor())
    items.push_back(importTensor(tensor, context));
  for (const proto::NameAttrList &function : list.func())
    items.push_back(importFunction(function, context));
  return llvm::is_contained(items, Attribute()) ? Attribute() : builder.getArrayAttr(items);
}

bool exportListItem(Attribute item, proto::AttrValue::ListValue &list) {
  proto::AttrValue value;
  if (!exportAttr(item, value))
    return false;
  switch (value.value_case()) {
    // clang-format off
  case proto::AttrValue::kS: list.add_s(value.s()); return true;
  case proto::AttrValue::kI: list.add_i(value.i()); return true;
  case proto::AttrValue::kF: list.add_f(value.f()); return true;
  case proto::AttrValue::kB: list.add_b(value.b()); return true;
  case proto::AttrValue::kType: list.add_type(value.type()); return true;
  case proto::AttrValue::kShape: *list.add_shape() = value.shape(); return true;
  case proto::AttrValue::kTensor: *list.add_tensor() = value.tensor(); return true;
  case proto::AttrValue::kFunc: *list.add_func() = value.func(); return true;
  default: return false;
    // clang-format on
  }
}

/// Early releases kept types and shapes in strings.
void exportString(StringRef text, proto::AttrValue &result) {
  StringRef rest = text;
  if (proto::DataType type{}; rest.consume_front("tfdtype$") && proto::DataType_Parse(rest.str(), &type))
    result.set_type(type);
  else if (!rest.consume_front("tfshape$") ||
           !google::protobuf::TextFormat::ParseFromString(rest.str(), result.mutable_shape()))
    result.set_s(text.str());
}

} // namespace

const proto::AttrValue *findAttr(const AttrEntries &entries, StringRef key) {
  for (const proto::AttrEntry &entry : entries)
    if (entry.key() == key)
      return &entry.value();
  return nullptr;
}

proto::AttrValue &addAttr(AttrEntries &entries, StringRef key) {
  auto found = llvm::find_if(entries, [&](const proto::AttrEntry &entry) { return entry.key() == key; });
  proto::AttrEntry &entry = found == entries.end() ? *entries.Add() : *found;
  entry.set_key(key.str());
  return *entry.mutable_value();
}

Attribute importAttr(const proto::AttrValue &value, MLIRContext *context) {
  Builder builder(context);
  switch (value.value_case()) {
    // clang-format off
  case proto::AttrValue::kS: return builder.getStringAttr(value.s());
  case proto::AttrValue::kI: return builder.getI64IntegerAttr(value.i());
  case proto::AttrValue::kF: return builder.getF32FloatAttr(value.f());
  case proto::AttrValue::kB: return builder.getBoolAttr(value.b());
  case proto::AttrValue::kType: return importType(value.type(), context);
  case proto::AttrValue::kShape: return importShape(value.shape(), context);
  case proto::AttrValue::kTensor: return importTensor(value.tensor(), context);
  case proto::AttrValue::kPlaceholder: return tf::PlaceholderAttr::get(context, value.placeholder());
  case proto::AttrValue::kFunc: return importFunction(value.func(), context);
  case proto::AttrValue::kList: return importList(value.list(), context);
  default: return builder.getUnitAttr();
    // clang-format on
  }
}

bool importAttr(StringRef key, const proto::AttrValue &value, MLIRContext *context, NamedAttrList &into) {
  if (key.empty())
    return false;
  if (value.has_func()) {
    if (!value.func().name().empty())
      into.set(key, SymbolRefAttr::get(context, value.func().name()));
    return llvm::all_of(value.func().attr(), [&](const proto::AttrEntry &entry) {
      return importAttr((key + "." + entry.key()).str(), entry.value(), context, into);
    });
  }
  const Attribute converted = importAttr(value, context);
  if (converted)
    into.set(key, converted);
  return converted != nullptr;
}

bool exportAttr(Attribute value, proto::AttrValue &result) {
  result.Clear();
  if (const auto flag = dyn_cast<BoolAttr>(value)) {
    result.set_b(flag.getValue());
  } else if (const auto integer = dyn_cast<IntegerAttr>(value)) {
    result.set_i(integer.getValue().trySExtValue().value_or(0));
  } else if (const auto real = dyn_cast<FloatAttr>(value)) {
    result.set_f(static_cast<float>(real.getValueAsDouble()));
  } else if (const auto text = dyn_cast<StringAttr>(value)) {
    exportString(text, result);
  } else if (const auto type = dyn_cast<TypeAttr>(value)) {
    result.set_type(static_cast<proto::DataType>(tf::dataTypeOf(type.getValue())));
  } else if (const auto shape = dyn_cast<tf::ShapeAttr>(value)) {
    exportShape(shape, *result.mutable_shape());
  } else if (const auto placeholder = dyn_cast<tf::PlaceholderAttr>(value)) {
    result.set_placeholder(placeholder.getValue().str());
  } else if (const auto symbol = dyn_cast<SymbolRefAttr>(value)) {
    result.mutable_func()->set_name(symbol.getLeafReference().str());
  } else if (const auto function = dyn_cast<tf::FuncAttr>(value)) {
    return exportAttr(function.getCallee(), result) &&
           llvm::all_of(function.getAttrs(), [&](NamedAttribute attr) {
             return exportAttr(attr.getValue(),
                               addAttr(*result.mutable_func()->mutable_attr(), attr.getName()));
           });
  } else if (const auto array = dyn_cast<ArrayAttr>(value)) {
    proto::AttrValue::ListValue &list = *result.mutable_list();
    return llvm::all_of(array, [&](Attribute item) { return exportListItem(item, list); });
  } else if (!isa<UnitAttr>(value)) {
    return exportTensor(value, *result.mutable_tensor());
  }
  return true;
}

void collectFunctions(const proto::AttrValue &value, SmallVectorImpl<StringRef> &names) {
  const auto collect = [&](const proto::NameAttrList &function) {
    names.push_back(function.name());
    for (const proto::AttrEntry &entry : function.attr())
      collectFunctions(entry.value(), names);
  };
  if (value.has_func())
    collect(value.func());
  for (const proto::NameAttrList &function : value.list().func())
    collect(function);
}

} // namespace bs::io
