#pragma once

#include "core/ir/AttrNames.h"
#include "core/ir/Ops.h"
#include "core/support/Message.h"
#include "core/trace/Explain.h"
#include "core/trace/Shortcuts.h"

namespace mlir {
class Pass;
} // namespace mlir

namespace bs::passes {

/// Describes an option that TensorFlow's pipeline texts spell out, and that only its default suits.
inline constexpr const char *fixedOption = BS_TR("core", "Accepted as TensorFlow prints it, and ignored.");

struct OptionDefinition {
  enum class Kind : uint8_t { Flag, Number, Text, List };

  StringRef name;
  Kind kind = Kind::Flag;
  StringRef defaultValue; ///< As on the command line; a list is separated by commas.
  const char *description = "";
};

/// The values of a pass's declared options.
class Options {
public:
  virtual ~Options() = default;
  virtual bool flag(StringRef name) const = 0;
  virtual int64_t number(StringRef name) const = 0;
  virtual StringRef text(StringRef name) const = 0;
  virtual ArrayRef<std::string> list(StringRef name) const = 0;
};

/// A pass under TensorFlow's name for it. Exactly one of the last three members is set.
struct PassDefinition {
  StringRef name;
  const char *description = ""; ///< Two sentences, from BS_TR, for the window and the manual.
  std::vector<OptionDefinition> options = {};
  /// Names of ops or attributes, if the pass neither changes nor reports anything in a module that has none
  /// of them. It is then skipped.
  std::vector<StringRef> actsOn = {};

  LogicalResult (*runOnModule)(ModuleOp, const Options &) = nullptr;
  LogicalResult (*runOnFunction)(FuncOp, const Options &) = nullptr; ///< Not called for declarations.
  std::unique_ptr<mlir::Pass> (*createMlirPass)() = nullptr;         ///< For one of MLIR's own passes.
};

/// Each pass's file defines one of these at namespace scope.
struct RegisterPass {
  explicit RegisterPass(PassDefinition definition);
};

/// Adds behaviour to the dialects of each new context, such as folding or inlining.
struct RegisterContextHook {
  explicit RegisterContextHook(void (*hook)(MLIRContext &));
};

} // namespace bs::passes
