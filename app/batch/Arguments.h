#pragma once

#include "core/io/MlirWriter.h"
#include "core/passes/Pipeline.h"

namespace bs::app {

/// The command line, for the window and for --batch.
struct Arguments {
  bool batch = false;
  bool help = false;
  bool version = false;
  bool listPasses = false;
  bool describePasses = false;
  bool splitInput = false;
  bool verifyDiagnostics = false;
  bool timing = false;
  bool check = false;
  std::string input;
  std::string output;
  std::string until;
  std::string step;
  std::string picture;
  std::string compare;
  std::string snapshots;
  std::string snapshotFormat;
  std::string report;
  std::string devices;
  std::string entry;
  std::string colour;
  std::string focus;
  std::string history;
  std::optional<passes::Pipeline> pipeline; ///< Empty if no pass was named.
  io::PrintOptions print;
};

Result<Arguments> parseArguments(const std::vector<std::string> &words);

} // namespace bs::app
