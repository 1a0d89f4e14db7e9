#pragma once

#include "core/passes/Pipeline.h"

namespace bs::passes {

/// The steps of one of TensorFlow's named pipelines, if there is one with this name.
std::optional<Pipeline> namedPipeline(std::string_view name);

/// All three phases, for a graph that came from `tf.function`.
Pipeline functionBridge();

/// The same for a TF1 session graph, whose clusters are outlined into a nested module first.
Pipeline sessionBridge();

/// What comes before either bridge if a cluster holds Switch and Merge.
Pipeline functionalization();

} // namespace bs::passes
