#pragma once

namespace bs::app {

/// Lets the threads that start from now on use large pages, which spares a large graph most page faults.
void tuneAllocator();

} // namespace bs::app
