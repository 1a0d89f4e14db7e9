#include "app/Allocator.h"

#ifdef BRIDGESCOPE_MIMALLOC
#include <mimalloc.h>
#endif

#include <memory>
#include <sys/mman.h>
#include <thread>

namespace bs::app {

#if defined(MI_MALLOC_VERSION) && MI_MALLOC_VERSION < 300 // Later versions manage their memory otherwise.

namespace {

constexpr size_t mebibyte = size_t{1} << 20U;
constexpr size_t arenaBytes = 2048 * mebibyte;

/// Stays a little ahead of the allocator, which takes the arena from its start.
void touchPages(char *arena) {
  constexpr size_t smallRun = 160 * mebibyte;
  constexpr size_t largePage = 2 * mebibyte;
  for (size_t touched = 0; touched < arenaBytes;) {
    size_t claimed = 0;
    mi_process_info(nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, &claimed, nullptr);
    if (claimed > smallRun && touched < claimed + claimed / 5) {
      madvise(arena + touched, largePage, MADV_POPULATE_WRITE);
      touched += largePage;
    } else {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  }
}

} // namespace

void tuneAllocator() {
  mi_option_set_default(mi_option_large_os_pages, 1);
  mi_option_set_default(mi_option_eager_commit_delay, 0);
}

void prepareMemoryAhead() {
  constexpr size_t alignment = 64 * mebibyte;
  size_t space = arenaBytes + alignment;
  void *arena =
      mmap(nullptr, space, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (arena == MAP_FAILED)
    return;
  std::align(alignment, arenaBytes, arena, space);
  madvise(arena, arenaBytes, MADV_HUGEPAGE);
  mi_option_disable(mi_option_allow_decommit);
  if (mi_manage_os_memory(arena, arenaBytes, /*is_committed=*/false, /*is_large=*/false, /*is_zero=*/true,
                          -1))
    std::thread(touchPages, static_cast<char *>(arena)).detach();
}

#else

void tuneAllocator() {}
void prepareMemoryAhead() {}

#endif

} // namespace bs::app
