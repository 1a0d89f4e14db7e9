#include "core/analysis/TpuSupport.h"

#include "core/analysis/RowTable.h"

namespace bs::analysis {
namespace {

// packaging/make_tpu_support.py describes the format.
constexpr char supportText[] =
#include "resources/tpu_support.inc"
    ;

struct Support {
  bool staysOnTpu = false;
  StringRef compileTimeInputs;
  StringRef typeColumns;
};

const Support &supportOf(OperationName name) {
  static const RowTable<Support> table = [] {
    RowTable<Support> rows;
    for (const StringRef row : llvm::split(StringRef(supportText).rtrim('\n'), '\n')) {
      SmallVector<StringRef, 4> columns;
      row.split(columns, '\t', 3);
      columns.resize(4);
      rows.add(columns[0], {columns[1] == "1", columns[2], columns[3]});
    }
    return rows;
  }();
  return table[tf::infoOf(name)];
}

} // namespace

bool isXlaType(Type type) {
  return !isa<tf::StringType, tf::ResourceType>(getElementTypeOrSelf(type));
}

bool isCompilable(OperationName name) {
  return supportOf(name).staysOnTpu || llvm::is_contained({"tf.Yield", "tf.IfRegion", "tf.CaseRegion",
                                                           "tf.WhileRegion", "tf._XlaHostComputeMlir"},
                                                          name.getStringRef());
}

SmallVector<unsigned> compileTimeOperands(OperationName name, unsigned operandCount) {
  const StringRef wanted = supportOf(name).compileTimeInputs;
  SmallVector<unsigned> positions;
  if (wanted.empty())
    return positions;
  const ArrayRef<tf::ArgInfo> inputs = tf::infoOf(name)->inputs;
  const size_t lists = std::ranges::count_if(inputs, &tf::ArgInfo::isList);
  const size_t inLists = operandCount - std::min<size_t>(operandCount, inputs.size() - lists);
  unsigned next = 0;
  for (const tf::ArgInfo &input : inputs)
    for (size_t left = input.isList() ? inLists / lists : 1; left > 0 && next < operandCount; --left, ++next)
      if (llvm::is_contained(llvm::split(wanted, ','), input.name))
        positions.push_back(next);
  return positions;
}

bool acceptsType(OperationName name, StringRef typeAttr, Type element) {
  for (const StringRef column : llvm::split(supportOf(name).typeColumns, '\t'))
    if (const auto [attrName, types] = column.split(':'); attrName == typeAttr && !attrName.empty())
      return llvm::is_contained(llvm::split(types, ','),
                                std::to_string(tf::dataTypeOf(tf::dropRef(element))));
  return true;
}

} // namespace bs::analysis
