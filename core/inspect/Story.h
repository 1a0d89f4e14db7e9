#pragma once

#include "core/inspect/Table.h"
#include "core/trace/History.h"

namespace bs::inspect {

/// What happened to an op, to the ops that it came from and to those that came from it, step by step.
Table historyOf(const trace::History &history, trace::OpId op);

/// Why the op is where it is in a step: the reasons that passes gave for it and for the ops around it.
Table reasonsFor(const trace::History &history, const graph::StepGraph &graph, size_t step, trace::OpId op);

} // namespace bs::inspect
