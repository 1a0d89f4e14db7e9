// Reads GraphDefs, their containers and logs, and writes back what it read.

#include "core/io/Load.h"
#include "core/io/graphdef/Export.h"
#include "core/passes/Stage.h"
#include "tests/fuzz/Fuzzer.h"

using namespace bs;

void fuzz(const std::string &bytes) {
  const trace::Run run = io::load(passes::createWorkspace(), {"input", bytes}).run;
  if (run.steps.empty())
    return;
  passes::stageOf(run);
  (void)io::toGraphDef(run, run.lastStep(), false);
}
