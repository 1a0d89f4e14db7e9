#pragma once

namespace bs::app {

/// Lets the threads that start from now on use large pages, which spares a large graph most page faults.
void tuneAllocator();

/// The kernel clears each page on its first use, which takes a tenth of a large run. This has another core
/// use them first. Freed memory is then kept, so it is for a process that ends with its job.
void prepareMemoryAhead();

} // namespace bs::app
