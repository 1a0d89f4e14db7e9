#include "core/passes/PassRegistry.h"

#include "core/passes/Pipeline.h"
#include "core/trace/Workspace.h"

#include <mlir/Pass/Pass.h>

#include <map>

namespace bs::passes {
namespace {

std::map<StringRef, PassDefinition> &definitions() {
  static std::map<StringRef, PassDefinition> byName;
  return byName;
}

std::vector<void (*)(MLIRContext &)> &contextHooks() {
  static std::vector<void (*)(MLIRContext &)> hooks;
  return hooks;
}

/// Presents a definition to MLIR's pass manager and option parser.
class DefinedPass final : public mlir::Pass, Options {
public:
  explicit DefinedPass(const PassDefinition &definition)
      : Pass(TypeID::getFromOpaquePointer(&definition), ModuleOp::getOperationName()),
        definition(definition) {
    for (const OptionDefinition &option : definition.options)
      declare(option);
  }

  StringRef getName() const override { return definition.name; }
  StringRef getArgument() const override { return definition.name; }
  bool canScheduleOn(RegisteredOperationName name) const override {
    return name.getStringRef() == ModuleOp::getOperationName();
  }

private:
  void declare(const OptionDefinition &option) {
    const StringRef value = option.defaultValue;
    int64_t number = 0;
    switch (option.kind) {
    case OptionDefinition::Kind::Flag:
      flags.try_emplace(option.name, *this, option.name, llvm::cl::init(value == "true"));
      break;
    case OptionDefinition::Kind::Number:
      llvm::to_integer(value, number);
      numbers.try_emplace(option.name, *this, option.name, llvm::cl::init(number));
      break;
    case OptionDefinition::Kind::Text:
    case OptionDefinition::Kind::List:
      texts.try_emplace(option.name, *this, option.name, llvm::cl::init(value.str()));
      break;
    }
  }

  bool flag(StringRef name) const override { return flags.at(name); }
  int64_t number(StringRef name) const override { return numbers.at(name); }
  StringRef text(StringRef name) const override { return texts.at(name).getValue(); }
  ArrayRef<std::string> list(StringRef name) const override {
    const auto [items, isNew] = lists.try_emplace(name.str());
    for (const StringRef item : llvm::split(isNew ? text(name) : "", ','))
      if (!item.empty())
        items->second.push_back(item.str());
    return items->second;
  }

  void runOnOperation() override {
    auto module = cast<ModuleOp>(getOperation());
    if (definition.runOnModule != nullptr) {
      if (failed(definition.runOnModule(module, *this)))
        signalPassFailure();
      return;
    }
    // Like MLIR's own nesting, a failure in one function does not hide those in the others.
    for (FuncOp function : llvm::to_vector(module.getOps<FuncOp>()))
      if (!function.isExternal() && failed(definition.runOnFunction(function, *this)))
        signalPassFailure();
  }

  std::unique_ptr<Pass> clonePass() const override { return std::make_unique<DefinedPass>(definition); }

  const PassDefinition &definition;
  std::map<StringRef, Option<bool>> flags;
  std::map<StringRef, Option<int64_t>> numbers;
  std::map<StringRef, Option<std::string>> texts;
  mutable std::map<std::string, std::vector<std::string>> lists; ///< Split from `texts` on first use.
};

} // namespace

RegisterPass::RegisterPass(PassDefinition definition) {
  const StringRef name = definition.name;
  definitions().emplace(name, std::move(definition));
}

RegisterContextHook::RegisterContextHook(void (*hook)(MLIRContext &)) {
  contextHooks().push_back(hook);
}

const PassDefinition *findPass(StringRef name) {
  const auto found = definitions().find(name);
  return found == definitions().end() ? nullptr : &found->second;
}

Result<std::unique_ptr<mlir::Pass>> instantiate(const PassDefinition &definition, StringRef options) {
  std::unique_ptr<mlir::Pass> pass = definition.createMlirPass != nullptr
                                         ? definition.createMlirPass()
                                         : std::make_unique<DefinedPass>(definition);
  std::string problem;
  const auto keepProblem = [&](const Twine &text) {
    problem = StringRef(text.str()).rsplit(">: ").second.trim();
    return failure();
  };
  if (!options.empty() && failed(pass->initializeOptions(options, keepProblem)))
    return Failure{llvm::formatv("the pass '{0}' does not take the options '{1}'{2}{3}", definition.name,
                                 options, problem.empty() ? "" : ": ", problem)};
  return pass;
}

const std::vector<PassSummary> &allPasses() {
  static const std::vector<PassSummary> summaries = [] {
    std::vector<PassSummary> all;
    for (const auto &[name, definition] : definitions()) {
      all.push_back({name.str(), definition.description, {}});
      for (const OptionDefinition &option : definition.options)
        all.back().options.push_back({option.name.str(), option.defaultValue.str(), option.description});
    }
    return all;
  }();
  return summaries;
}

const PassSummary *findPassSummary(std::string_view name) {
  const auto found = std::ranges::find(allPasses(), name, &PassSummary::name);
  return found == allPasses().end() ? nullptr : &*found;
}

std::shared_ptr<trace::Workspace> createWorkspace(trace::Threads threads) {
  auto workspace = std::make_shared<trace::Workspace>(threads);
  for (const auto hook : contextHooks())
    hook(workspace->context);
  return workspace;
}

} // namespace bs::passes
