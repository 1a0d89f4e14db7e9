// Edits a graph at random steps, and runs on from each edit. The graph's text is also the seed.

#include "core/findings/Findings.h"
#include "core/graph/Picture.h"
#include "core/inspect/Details.h"
#include "core/io/Load.h"
#include "core/passes/Stage.h"
#include "core/trace/History.h"
#include "tests/fuzz/Fuzzer.h"

#include <random>

using namespace bs;

namespace {

class RandomEdits {
public:
  RandomEdits(const trace::Run &run, size_t step, std::minstd_rand &random)
      : run(run), step(step), graph(graph::buildStepGraph(run, step)), random(random) {}

  edit::Edit next() {
    static const std::vector<std::string> names = edit::opNames();
    switch (below(16)) {
    case 0:
      return edit::AddOp{names[below(names.size())], {source()}};
    case 1:
      return inspect::connectionTo(*graph, key(), below(2), source()).value_or(edit::Connect());
    case 2:
      return edit::AddControlEdge{op(), op()};
    case 3:
    case 4:
      return edit::Delete{ops(), below(2) == 0};
    case 5:
      return edit::Rename{op(), "renamed"};
    case 6:
      return edit::Paste{edit::copy(run, step, ops())};
    case 7:
      return attribute();
    case 8:
      return edit::SetType{source(), oneOf({"tensor<*xf32>", "tensor<3xi32>", "tensor<?x0xi1>"})};
    case 9:
      return edit::SetClustered{ops(), below(2) == 0};
    case 10:
      return edit::MoveToHost{ops()};
    case 11:
      return edit::SetSharding{op(), below(2) == 0 ? std::optional(below(2)) : std::nullopt,
                               oneOf({"{replicated}", "{maximal device=1}", "{devices=[2,1]0,1}", ""})};
    case 12:
      return edit::SetReplication{1 + below(3), 1 + below(4), below(2) * op()};
    case 13:
      return edit::SetSoftPlacement{below(2) == 0, below(2) * op()};
    case 14:
      return edit::SetDevices{oneOf({"v3-8", "1x1", "2x4"})};
    default:
      return edit::DeclareOutputs{op()};
    }
  }

private:
  uint32_t below(size_t count) { return random() % count; }
  std::string oneOf(std::initializer_list<const char *> texts) { return texts.begin()[below(texts.size())]; }
  graph::Key key() { return graph->nodes[below(graph->nodes.size())].key; }
  edit::Source source() { return inspect::sourceOf(*graph, key(), 0).value_or(edit::Source()); }
  std::vector<trace::OpId> ops() {
    return below(2) == 0 ? inspect::opsOf(*graph, key()) : std::vector{op(), op()};
  }

  trace::OpId op() {
    const std::vector<trace::OpId> inside = inspect::opsOf(*graph, key());
    return inside.empty() ? 0 : inside[below(inside.size())];
  }

  edit::SetAttribute attribute() {
    const inspect::Details details = inspect::detailsOf(*graph, op());
    return {details.op,
            details.attributes.empty() ? "device" : details.attributes[below(details.attributes.size())].name,
            oneOf({"", "-1", "2", "true", "\"x\"", "[]", "@main", "dense<1> : tensor<2xi32>"})};
  }

  const trace::Run &run;
  const size_t step;
  const std::shared_ptr<const graph::StepGraph> graph;
  std::minstd_rand &random;
};

trace::Run runOn(const trace::Run &run) {
  return passes::runPipeline(run, passes::stageOf(run).remaining);
}

} // namespace

void fuzz(const std::string &bytes) {
  trace::Run run = io::load(passes::createWorkspace(), {"input", bytes}).run;
  if (run.steps.empty())
    return;
  std::minstd_rand random(std::hash<std::string>()(bytes));
  run = runOn(run);
  size_t step = 0;
  for (int left = 8; left > 0; --left) {
    step += random() % 4 == 0 ? random() % (run.steps.size() - step) : 0;
    if (const Result<trace::Run> edited = edit::apply(run, step, RandomEdits(run, step, random).next()))
      run = runOn(*edited);
  }
  findings::examine(run);
  const trace::History history(run);
  graph::makePictures(graph::buildStepGraph(run, 0), graph::buildStepGraph(run, run.lastStep()), {});
}
