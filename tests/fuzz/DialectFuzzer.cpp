// Parses MLIR, prints it, and asks for all that the window shows of it.

#include "core/graph/Picture.h"
#include "core/inspect/Cores.h"
#include "core/inspect/Details.h"
#include "core/inspect/Listing.h"
#include "core/io/Load.h"
#include "core/io/MlirWriter.h"
#include "core/passes/Pipeline.h"
#include "tests/fuzz/Fuzzer.h"

using namespace bs;

void fuzz(const std::string &bytes) {
  const trace::Run run = io::load(passes::createWorkspace(), {"input", bytes}).run;
  if (run.steps.empty())
    return;
  io::toMlirText(run, 0, {});
  inspect::listingOf(run, 0);
  const auto graph = graph::buildStepGraph(run, 0);
  graph::makePictures(nullptr, graph, {});
  inspect::tableOf(inspect::coresOf(*graph), 1);
  inspect::boundaryOf(*graph);
  inspect::transfersOf(*graph);
  for (const graph::Node &node : graph->nodes)
    inspect::detailsOf(*graph, node.key);
}
