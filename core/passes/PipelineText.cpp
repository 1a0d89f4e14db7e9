#include "core/passes/PassRegistry.h"
#include "core/passes/Pipelines.h"
#include "core/support/Limits.h"

#include <mlir/Pass/Pass.h>

namespace bs::passes {
namespace {

/// Splits off the text before the first comma that is outside all brackets.
StringRef takeItem(StringRef &text) {
  int depth = 0;
  const size_t end = text.find_if([&](char c) {
    depth += static_cast<int>(c == '(' || c == '{') - static_cast<int>(c == ')' || c == '}');
    return c == ',' && depth == 0;
  });
  const StringRef item = text.substr(0, end);
  text = text.substr(item.size() + 1);
  return item.trim();
}

Result<> addPass(StringRef item, bool nested, Pipeline &pipeline) {
  auto [name, options] = item.split('{');
  name = name.trim();
  if (item.contains('{') && !options.consume_back("}"))
    return Failure{"the options of '" + name.str() + "' lack their closing '}'"};
  if (const std::optional<Pipeline> steps = namedPipeline(name)) {
    for (StepSpec step : *steps) {
      step.inNestedModules |= nested;
      pipeline.push_back(std::move(step));
    }
    return {};
  }
  const PassDefinition *definition = findPass(name);
  if (definition == nullptr)
    return Failure{"'" + name.str() + "' is not a pass or a pipeline"};
  if (const auto pass = instantiate(*definition, options.trim()); !pass)
    return pass.failure();
  pipeline.push_back({name.str(), options.trim().str(), nested});
  return {};
}

Result<> addItems(StringRef text, int modules, int depth, Pipeline &pipeline) {
  if (depth > limits::nesting)
    return Failure{"the pipeline is nested too deeply"};
  while (!text.empty()) {
    StringRef item = takeItem(text);
    const bool isModule = item.consume_front("builtin.module(");
    const bool isNest = isModule || item.consume_front("func.func(") || item.consume_front("any(");
    if (isNest && !item.consume_back(")"))
      return Failure{"the pipeline lacks a closing ')'"};
    if (item.empty())
      continue;
    const Result<> added = isNest ? addItems(item, modules + (isModule ? 1 : 0), depth + 1, pipeline)
                                  : addPass(item, modules > 1, pipeline);
    if (!added)
      return added;
  }
  return {};
}

} // namespace

std::string StepSpec::toText() const {
  std::string text = options.empty() ? name : name + "{" + options + "}";
  if (const PassDefinition *definition = findPass(name); definition && definition->runOnFunction != nullptr)
    text = "func.func(" + text + ")";
  return inNestedModules ? "builtin.module(" + text + ")" : text;
}

Result<Pipeline> parsePipeline(std::string_view text) {
  Pipeline pipeline;
  if (const Result<> added = addItems(text, 0, 0, pipeline); !added)
    return added.failure();
  return pipeline;
}

bool isPassOrPipeline(std::string_view name) {
  return findPass(name) != nullptr || namedPipeline(name).has_value();
}

std::optional<size_t> findStep(const std::vector<std::string> &stepNames, std::string_view text) {
  size_t number = 0;
  if (llvm::to_integer(text, number, 10))
    return number <= stepNames.size() ? std::optional(number) : std::nullopt;
  const auto [name, useText] = StringRef(text).split(':');
  size_t use = 1;
  if (!useText.empty() && !llvm::to_integer(useText, use, 10))
    return std::nullopt;
  if (name == "input")
    return 0;
  for (const auto [index, stepName] : llvm::enumerate(stepNames))
    if (stepName == name && --use == 0)
      return index + 1;
  return std::nullopt;
}

} // namespace bs::passes
