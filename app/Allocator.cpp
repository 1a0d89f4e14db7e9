#include "app/Allocator.h"

#ifdef BRIDGESCOPE_MIMALLOC
#include <mimalloc.h>
#endif

namespace bs::app {

void tuneAllocator() {
#if defined(MI_MALLOC_VERSION) && MI_MALLOC_VERSION < 300 // Later versions do so by themselves.
  mi_option_set_default(mi_option_large_os_pages, 1);
  mi_option_set_default(mi_option_eager_commit_delay, 0);
#endif
}

} // namespace bs::app
