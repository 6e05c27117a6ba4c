#pragma once

namespace app {

/// Has large blocks go back to the system once they are freed. Otherwise glibc keeps them after the first, and a window
/// that stays open all day holds what its largest import or export took. Call it before any thread starts.
void returnLargeBlocks();

} // namespace app
