// Loading Qt takes longer than the bridge does on a small graph. So this program has none, and becomes
// `bridgescope-window` when it needs the window or a picture.

#include "app/Allocator.h"
#include "app/batch/Batch.h"
#include "app/batch/Texts.h"

#include <cstring>
#include <filesystem>
#include <future>
#include <iostream>
#include <unistd.h>

int main(int argc, char **argv) {
  using namespace bs::app;
  const auto arguments = parseArguments({argv + 1, argv + argc});
  if (!arguments) {
    std::cerr << "error: " << arguments.failure().message << "\n--help lists the options\n";
    return WrongUsage;
  }
  if (arguments->help || arguments->version || arguments->describePasses) {
    std::cout << (arguments->help      ? helpText
                  : arguments->version ? "BridgeScope " BRIDGESCOPE_VERSION ", true to TensorFlow 2.19.1\n"
                                       : passesPage());
    return Done;
  }
  if ((arguments->batch || arguments->listPasses) && !needsPictures(*arguments)) {
    tuneAllocator();
    prepareMemoryAhead();
    return std::async(std::launch::async, [&] { return runBatch(*arguments); }).get();
  }
  const auto window = std::filesystem::canonical("/proc/self/exe").replace_filename("bridgescope-window");
  execv(window.c_str(), argv);
  std::cerr << "error: cannot start " << window << ": " << std::strerror(errno) << '\n';
  return Failed;
}
