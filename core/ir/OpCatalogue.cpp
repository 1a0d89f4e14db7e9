#include "core/ir/OpCatalogue.h"

#include <llvm/Support/Allocator.h>
#include <mlir/AsmParser/AsmParser.h>

namespace bs::tf {
namespace {

// packaging/make_op_catalogue.py describes the format.
constexpr char catalogueText[] =
#include "resources/op_catalogue.inc"
    ;

StringRef takeField(StringRef &text, char separator) {
  const auto [field, rest] = text.split(separator);
  text = rest;
  return field;
}

unsigned takeNumber(StringRef &text, char separator, unsigned radix = 10) {
  unsigned number = 0;
  return takeField(text, separator).getAsInteger(radix, number) ? 0 : number;
}

class Catalogue {
public:
  Catalogue() {
    StringRef text(catalogueText, sizeof catalogueText - 1);
    while (!text.empty())
      ops.push_back(parseRow(takeField(text, '\n')));
    byName.reserve(ops.size());
    for (const OpInfo &op : ops)
      byName[op.name] = &op;
  }

  std::vector<OpInfo> ops;
  DenseMap<StringRef, const OpInfo *> byName;

private:
  OpInfo parseRow(StringRef row) {
    OpInfo op;
    op.name = takeField(row, '\t');
    op.flags = takeNumber(row, '\t', 16);
    op.minOperands = takeNumber(row, '\t');
    op.minResults = takeNumber(row, '\t');
    op.inputs = parseArguments(takeField(row, '\t'));
    op.outputs = parseArguments(takeField(row, '\t'));
    SmallVector<AttrInfo, 16> attrs;
    while (!row.empty()) {
      StringRef column = takeField(row, '\t');
      const StringRef name = takeField(column, ':');
      const StringRef kind = takeField(column, ':');
      const StringRef marks = takeField(column, ':');
      attrs.push_back({name, kind, column, marks == "d", marks.starts_with("i"), marks == "io"});
    }
    op.attrs = ArrayRef(attrs).copy(storage);
    return op;
  }

  ArrayRef<ArgInfo> parseArguments(StringRef column) {
    SmallVector<ArgInfo, 16> arguments;
    while (!column.empty()) {
      StringRef text = takeField(column, ' ');
      arguments.push_back({takeField(text, ':'), static_cast<int>(takeNumber(text, ':')),
                           takeField(text, ':'), takeField(text, ':'), takeField(text, ':'), !text.empty()});
    }
    return ArrayRef(arguments).copy(storage);
  }

  llvm::BumpPtrAllocator storage;
};

const Catalogue &catalogue() {
  static const Catalogue instance;
  return instance;
}

} // namespace

const AttrInfo *OpInfo::findAttr(StringRef attrName) const {
  const AttrInfo *found = llvm::find_if(attrs, [&](const AttrInfo &attr) { return attr.name == attrName; });
  return found == attrs.end() ? nullptr : found;
}

ArrayRef<OpInfo> allOps() {
  return catalogue().ops;
}

const OpInfo *findOp(StringRef name) {
  return catalogue().byName.lookup(name);
}

const OpInfo *registeredRow(OperationName name) {
  return isRowOf(allOps(), name) ? static_cast<const OpInfo *>(name.getTypeID().getAsOpaquePointer())
                                 : nullptr;
}

const OpInfo *infoOf(OperationName name) {
  if (const OpInfo *row = registeredRow(name))
    return row;
  StringRef text = name.getStringRef();
  return text.consume_front("tf.") ? findOp(text) : nullptr;
}

Attribute attrOrDefault(Operation *op, StringRef name) {
  if (const Attribute value = op->getAttr(name))
    return value;
  const OpInfo *info = infoOf(op);
  const AttrInfo *attr = info != nullptr ? info->findAttr(name) : nullptr;
  if (attr == nullptr || attr->defaultValue.empty())
    return {};
  // The commonest defaults, without the cost of starting a parser.
  if (attr->kind == "bool")
    return BoolAttr::get(op->getContext(), attr->defaultValue == "true");
  return parseAttribute(attr->defaultValue, op->getContext());
}

} // namespace bs::tf
