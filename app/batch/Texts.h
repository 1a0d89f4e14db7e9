// What the command line prints.

#pragma once

#include "core/findings/Findings.h"
#include "core/inspect/Table.h"
#include "core/passes/Pipeline.h"

namespace bs::app {

extern const char *const helpText;

std::string listOf(const passes::Pipeline &pipeline);
/// The manual's page of passes, in Markdown.
std::string passesPage();
std::string timingOf(const trace::Run &run);
std::string textOf(const findings::Report &report);
std::string textOf(const inspect::Table &table);

} // namespace bs::app
