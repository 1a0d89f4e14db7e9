#include "app/batch/Batch.h"

#include <iostream>

int main(int argc, char **argv) {
  const auto arguments = bs::app::parseArguments({argv + 1, argv + argc});
  if (!arguments) {
    std::cerr << "error: " << arguments.failure().message << '\n';
    return bs::app::WrongUsage;
  }
  return bs::app::runBatch(*arguments);
}
