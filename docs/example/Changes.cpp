// Runs the bridge on a file, and prints how many ops each pass added and removed.

#include "core/io/Load.h"
#include "core/passes/Stage.h"
#include "core/trace/History.h"

#include <iostream>

int main(int argc, char **argv) {
  using namespace bs;
  const io::Loaded input = io::open(passes::createWorkspace(), argc > 1 ? argv[1] : "-");
  for (const trace::Diagnostic &diagnostic : input.diagnostics)
    std::cerr << diagnostic.toText();
  if (input.run.steps.empty())
    return 1;

  const trace::History history(passes::runPipeline(input.run, passes::stageOf(input.run).remaining));
  for (size_t step = 1; step <= history.run().lastStep(); ++step) {
    const trace::Diff &diff = history.changesIn(step);
    std::cout << history.run().step(step).name << " +" << diff.added << " -" << diff.removed << '\n';
  }
  return history.run().failed() ? 1 : 0;
}
