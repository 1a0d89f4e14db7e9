#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

LogicalResult run(FuncOp function, const Options &) {
  AttributeEdit dropDevice([](NamedAttrList &attrs) { attrs.erase(attr::device); });
  function.walk([&](Operation *op) {
    if (const StringRef device = isTfOp(op) ? stringAttr(op, attr::device) : ""; !device.empty()) {
      dropDevice(op);
      wrapInLaunch(op, device);
    }
  });
  return success();
}

const RegisterPass registration({
    .name = "tf-device-attribute-to-launch",
    .description = BS_TR("core", "Wraps each op that has a device in a tf_device.launch. The placement then "
                                 "survives the rewrites that follow."),
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
