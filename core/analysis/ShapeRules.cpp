#include "core/analysis/shapes/ShapeQuery.h"

namespace bs::analysis {
namespace {

/// The families that the catalogue's traits describe. Rules that name an op override these.
void addTraitShapes(ShapeRuleTable &rules) {
  using tf::OpFlag;
  for (const tf::OpInfo &info : tf::allOps()) {
    if (info.has(OpFlag::SameType) || info.has(OpFlag::SameShape))
      rules.add(info.name, {.signature = "->=0"});
    else if (info.has(OpFlag::Broadcasts))
      rules.add(info.name, {[](ShapeQuery &q) { q.set(q.broadcast(q.input(0), q.input(1))); }});
  }
}

const ShapeRule &ruleFor(Operation *op) {
  static const ShapeRuleTable rules = [] {
    ShapeRuleTable table;
    for (const auto add : {addTraitShapes, addSignatureShapes, addArrayShapes, addIndexingShapes,
                           addMathShapes, addWindowShapes, addHandleShapes, addXlaShapes})
      add(table);
    return table;
  }();
  return rules[tf::infoOf(op)];
}

} // namespace

bool hasShapeRule(Operation *op) {
  const ShapeRule &rule = ruleFor(op);
  return rule.function != nullptr || rule.signature != nullptr;
}

LogicalResult inferShapes(Operation *op, const OperandValues &values,
                          SmallVectorImpl<InferredResult> &results) {
  const ShapeRule &rule = ruleFor(op);
  results.assign(op->getNumResults(), {});
  ShapeQuery query(op, values, results);
  if (rule.function != nullptr)
    rule.function(query);
  else if (query.require(rule.signature != nullptr))
    applySignature(query, rule.signature);
  return failure(query.failed());
}

} // namespace bs::analysis
