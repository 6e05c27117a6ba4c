#include "app/allocator.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace app {

void returnLargeBlocks()
{
#ifdef __GLIBC__
    // NOLINTNEXTLINE(concurrency-mt-unsafe)
    mallopt(M_MMAP_THRESHOLD, 256 * 1024);
#endif
}

} // namespace app
