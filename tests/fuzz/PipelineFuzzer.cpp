// Runs the passes that the first line names, as in `// PASSES: -inline`, or else the bridge.

#include "app/batch/Arguments.h"
#include "core/findings/Findings.h"
#include "core/io/Load.h"
#include "core/io/graphdef/Export.h"
#include "core/passes/Stage.h"
#include "tests/fuzz/Fuzzer.h"

#include <iomanip>
#include <sstream>

using namespace bs;

namespace {

std::optional<passes::Pipeline> namedPipeline(const std::string &bytes) {
  constexpr std::string_view marker = "// PASSES:";
  if (!bytes.starts_with(marker))
    return std::nullopt;
  std::istringstream line(bytes.substr(marker.size(), bytes.find('\n') - marker.size()));
  std::vector<std::string> words;
  for (std::string word; line >> std::quoted(word, '\'');)
    words.push_back(word);
  const Result<app::Arguments> arguments = app::parseArguments(words);
  return arguments ? arguments->pipeline : std::nullopt;
}

} // namespace

void fuzz(const std::string &bytes) {
  const std::optional<passes::Pipeline> named = namedPipeline(bytes);
  const trace::Run input =
      io::load(passes::createWorkspace(), {"input", bytes}, {.implyDevices = !named}).run;
  if (input.steps.empty())
    return;
  const trace::Run run = passes::runPipeline(input, named ? *named : passes::stageOf(input).remaining);
  findings::examine(run);
  (void)io::toGraphDef(run, run.lastStep(), false);
}
