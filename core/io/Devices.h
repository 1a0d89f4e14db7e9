#pragma once

#include "core/ir/Mlir.h"
#include "core/support/Message.h"
#include "core/support/Result.h"

namespace bs::io {

/// Sets `tf.devices` to the slice that `spec` names. Without one, and if `imply` holds, a module that has
/// TPU clusters and no devices gets those that its clusters need, with a notice.
Result<> provideDevices(ModuleOp module, StringRef spec, bool imply, std::vector<Message> &notices);

/// Text that was cut from a module lacks the version that shape inference and the rewrite need.
void provideVersion(ModuleOp module, std::vector<Message> &notices);

} // namespace bs::io
