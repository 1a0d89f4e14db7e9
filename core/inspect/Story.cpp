#include "core/inspect/Story.h"

#include "core/ir/Ops.h"
#include "core/trace/Labels.h"
#include "core/trace/StepIndex.h"

namespace bs::inspect {
namespace {

using trace::OpId;

Message stepName(const trace::History &history, size_t step) {
  return Message::verbatim(std::to_string(step) + " " + history.run().step(step).name);
}

std::string labelOf(const trace::History &history, OpId op) {
  const trace::OpRecord *record = history.recordOf(op, history.birthOf(op));
  if (record == nullptr)
    return {};
  const std::string type = trace::printable(trace::shortNameOf(*record));
  const std::string name = trace::displayNameOf(*record);
  return name == type ? type : type + " '" + name + "'";
}

std::string labelOf(const trace::History &history, ArrayRef<OpId> ops) {
  return labelOf(history, ops.front()) + (ops.size() > 1 ? " +" + std::to_string(ops.size() - 1) : "");
}

Message describe(const trace::History &history, size_t step, uint8_t aspects, ArrayRef<OpId> ops) {
  const std::string label = labelOf(history, ops);
  if (aspects == trace::Created) {
    const std::vector<OpId> parents = history.parentsOf(ops.front());
    if (step == 0 || parents.empty())
      return {step == 0 ? BS_TR("core", "%1 is in the input") : BS_TR("core", "%1 is made by this pass"),
              {label}};
    return {BS_TR("core", "%1 is made from %2"), {label, labelOf(history, parents)}};
  }
  return {aspects == trace::Removed        ? BS_TR("core", "%1 is removed")
          : (aspects & trace::Place) != 0  ? BS_TR("core", "%1 is moved")
          : (aspects & trace::Device) != 0 ? BS_TR("core", "%1 gets another device")
          : (aspects & trace::Types) != 0  ? BS_TR("core", "%1 gets another type")
          : (aspects & trace::Inputs) != 0 ? BS_TR("core", "%1 gets other inputs")
                                           : BS_TR("core", "%1 gets other attributes"),
          {label}};
}

} // namespace

Table historyOf(const trace::History &history, OpId op) {
  constexpr size_t mostRelatives = 400;
  SetVector<OpId> family;
  for (const bool forward : {false, true}) {
    SetVector<OpId> line;
    line.insert(op);
    for (size_t next = 0; next < line.size() && line.size() < mostRelatives; ++next)
      line.insert_range(forward ? history.childrenOf(line[next]) : history.parentsOf(line[next]));
    family.insert_range(line);
  }
  Table table{{BS_TR("core", "Step"), BS_TR("core", "What happened")}};
  for (size_t step = 0; step < history.run().steps.size(); ++step) {
    std::map<std::pair<uint8_t, StringRef>, std::vector<OpId>> alike;
    for (const OpId relative : family)
      if (const trace::Diff::Entry *entry = history.changesIn(step).find(relative))
        alike[{entry->aspects, entry->record->name.getStringRef()}].push_back(relative);
    for (const auto &[kind, ops] : alike)
      table.rows.push_back({{stepName(history, step), describe(history, step, kind.first, ops)},
                            {ops.begin(), ops.end()},
                            step,
                            llvm::is_contained(ops, op)});
  }
  return table;
}

Table reasonsFor(const trace::History &history, const graph::StepGraph &graph, size_t step, OpId op) {
  Table table{{BS_TR("core", "Step"), BS_TR("core", "Reason")}};
  DenseSet<const trace::Reason *> given;
  const auto add = [&](OpId subject, bool isAround) {
    for (const auto &[when, reason] : history.reasonsFor(subject, step)) {
      // What is in a cluster, or on the host, is there for the reason that its holder is.
      if ((isAround && reason->decision != trace::Decision::Cluster &&
           reason->decision != trace::Decision::Host) ||
          !given.insert(reason).second)
        continue;
      table.rows.push_back({{stepName(history, when), reason->message},
                            {reason->cause != 0 ? reason->cause : reason->op},
                            when});
      if (reason->cause != 0)
        table.rows.back().cells.push_back(Message::verbatim(labelOf(history, reason->cause)));
    }
  };
  add(op, false);
  if (const graph::NodeId node = graph.find(op); node != graph::noNode)
    for (graph::NodeId outer = graph.nodes[node].parent; outer != graph::noNode;
         outer = graph.nodes[outer].parent)
      if (graph.nodes[outer].op != 0)
        add(graph.nodes[outer].op, true);
  if (llvm::any_of(table.rows, [](const Table::Row &row) { return row.cells.size() > 2; }))
    table.headings.push_back(BS_TR("core", "Because of"));
  return table;
}

} // namespace bs::inspect
