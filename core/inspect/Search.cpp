#include "core/inspect/Search.h"

#include "core/ir/AttrNames.h"
#include "core/ir/Ops.h"
#include "core/trace/Labels.h"
#include "core/trace/StepIndex.h"

#include <llvm/Support/Regex.h>

namespace bs::inspect {
namespace {

using trace::OpRecord;

class Term {
public:
  explicit Term(StringRef word) {
    for (const StringRef prefix : {"name:", "op:", "attr:", "type:", "device:"})
      if (field.empty() && word.consume_front(prefix))
        field = prefix;
    // Most words are plain, and a substring search is many times faster than the regular expression.
    if (llvm::Regex::isLiteralERE(word))
      literal = word.str();
    else
      pattern.emplace(word, llvm::Regex::IgnoreCase);
  }
  Term(StringRef exactName, bool) : field("exact"), literal(exactName) {}

  bool isValid(std::string &problem) const { return !pattern || pattern->isValid(problem); }

  bool matches(const OpRecord &op, StringRef device) {
    if (field == "exact")
      return nodeNameOf(op.location) == literal || nodeNameOf(op.location).ends_with("/" + literal);
    if (field == "device:")
      return matches(device);
    if (field == "type:")
      return llvm::any_of(op.resultTypes, [&](Type type) {
        return remembered(type.getAsOpaquePointer(), [&] { return trace::shortTextOf(type); });
      });
    if (field == "attr:")
      return llvm::any_of(op.attrs, [&](NamedAttribute attribute) { return matches(attribute); });
    return (field != "name:" &&
            remembered(op.name.getAsOpaquePointer(), [&] { return trace::shortNameOf(op).str(); })) ||
           (field != "op:" && matches(nodeNameOf(op.location)));
  }

private:
  bool matches(StringRef text) const {
    return pattern ? pattern->match(text) : text.contains_insensitive(literal);
  }

  /// As `name=value`, for the values that are short.
  bool matches(NamedAttribute attribute) const {
    std::string text = attribute.getName().str() + "=";
    if (const auto string = dyn_cast<StringAttr>(attribute.getValue()))
      text += string.getValue().take_front(256);
    else if (const auto flag = dyn_cast<BoolAttr>(attribute.getValue()))
      text += flag.getValue() ? "true" : "false";
    else if (const auto number = dyn_cast<IntegerAttr>(attribute.getValue()))
      text += llvm::toString(number.getValue(), 10, true);
    return matches(StringRef(text));
  }

  bool remembered(const void *subject, function_ref<std::string()> text) {
    const auto [entry, isNew] = answers.try_emplace(subject);
    return entry->second = isNew ? matches(StringRef(text())) : entry->second;
  }

  StringRef field;
  std::string literal;
  std::optional<llvm::Regex> pattern;
  DenseMap<const void *, bool> answers;
};

Result<std::vector<Term>> parseQuery(StringRef query) {
  static const llvm::Regex namedNode(
      R"((\{\{node |\[\[node |at node '?|[Nn]ode: '|loc\(fused\["[A-Za-z0-9_]*:", "|\[\[|Detected at node '?)([A-Za-z0-9_./-]+))");
  std::vector<Term> terms;
  if (SmallVector<StringRef> parts; namedNode.match(query, &parts)) {
    terms.emplace_back(parts[2], true);
    return terms;
  }
  SmallVector<StringRef> words;
  llvm::SplitString(query, words);
  for (const StringRef word : words)
    if (std::string problem; !terms.emplace_back(word).isValid(problem))
      return Failure{"'" + word.str() + "' is not a regular expression: " + problem};
  return terms;
}

bool matchesAll(std::vector<Term> &terms, const OpRecord &op, StringRef device) {
  return !terms.empty() && llvm::all_of(terms, [&](Term &term) { return term.matches(op, device); });
}

std::vector<bool> reach(const graph::StepGraph &graph, const std::vector<graph::Key> &start, bool forward,
                        int depth) {
  std::vector<SmallVector<graph::NodeId, 2>> next(graph.nodes.size());
  for (const graph::Edge &edge : graph.edges)
    next[forward ? edge.from : edge.to].push_back(forward ? edge.to : edge.from);
  std::vector<bool> reached(graph.nodes.size());
  std::vector<graph::NodeId> front;
  for (const graph::Key key : start)
    if (const graph::NodeId id = graph.find(key); id != graph::noNode)
      llvm::append_range(front, graph.subtreeOf(id));
  for (int distance = 0; distance <= depth && !front.empty(); ++distance)
    for (const graph::NodeId id : std::exchange(front, {}))
      if (!reached[id]) {
        reached[id] = true;
        llvm::append_range(front, next[id]);
      }
  return reached;
}

std::vector<graph::Key> keysWhere(const graph::StepGraph &graph, function_ref<bool(size_t)> isWanted) {
  std::vector<graph::Key> keys;
  for (const auto [id, node] : llvm::enumerate(graph.nodes))
    if (isWanted(id))
      keys.push_back(node.key);
  return keys;
}

} // namespace

Result<std::vector<graph::Key>> search(const graph::StepGraph &graph, const std::string &query) {
  Result<std::vector<Term>> terms = parseQuery(query);
  if (!terms)
    return terms.failure();
  const bool needsDevice = StringRef(query).contains("device:");
  std::vector<graph::Key> keys;
  for (const OpRecord *op : graph.index->ops())
    if (graph.find(op->id) != graph::noNode &&
        matchesAll(*terms, *op, needsDevice ? graph.index->deviceOf(*op) : ""))
      keys.push_back(op->id);
  return keys;
}

std::vector<graph::Key> neighbourhood(const graph::StepGraph &graph, const std::vector<graph::Key> &start,
                                      bool forward, int depth) {
  const std::vector<bool> reached = reach(graph, start, forward, depth);
  return keysWhere(graph, [&](size_t id) { return reached[id]; });
}

std::vector<graph::Key> pathsBetween(const graph::StepGraph &graph, graph::Key a, graph::Key b) {
  const std::vector<bool> below = reach(graph, {a, b}, true, INT_MAX - 1);
  const std::vector<bool> above = reach(graph, {a, b}, false, INT_MAX - 1);
  return keysWhere(graph, [&](size_t id) { return below[id] && above[id]; });
}

std::vector<trace::OpId> hitsOf(const Watch &watch, const trace::History &history, size_t step) {
  const trace::Diff &diff = history.changesIn(step);
  std::vector<trace::OpId> hits;
  if (watch.op != 0) {
    for (const size_t side : {step - (step > 0 ? 1 : 0), step})
      for (const trace::OpId op : history.follow(watch.op, side))
        if (const trace::Diff::Entry *entry = diff.find(op);
            entry != nullptr && (entry->aspects & watch.aspects) != 0)
          hits.push_back(op);
    return hits;
  }
  Result<std::vector<Term>> terms = parseQuery(watch.query);
  for (const trace::Diff::Entry &entry : diff.entries)
    if (terms && (entry.aspects & watch.aspects) != 0 &&
        matchesAll(*terms, *entry.record, entry.record->stringAttr(attr::device)))
      hits.push_back(entry.op);
  return hits;
}

} // namespace bs::inspect
