// Clusters before they are formed: ops that share a name in an attribute, and their TPUReplicateMetadata.

#pragma once

#include "core/edit/Editor.h"

namespace bs::edit {

StringRef clusterNameOf(Operation *op);

/// The metadata of the cluster that `member` is in or next to; of all clusters if `member` is 0.
/// Empty, after an error, if there is none.
SmallVector<Operation *> findMetadata(Editor &editor, OpId member);

/// Gives `op` the cluster attributes of `member`.
void joinClusterOf(Operation *member, Operation *op);

} // namespace bs::edit
