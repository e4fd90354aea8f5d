#pragma once

#include <cstddef>
#include <functional>

namespace eqlab {

/// Calls `task(index, worker)` for each index below `count`, starting them in increasing order on
/// up to `threads` workers. One worker never runs two tasks at once. If tasks throw, no more are
/// started and the exception of the lowest index is rethrown, as with one thread.
void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(std::size_t index, unsigned worker)>& task);

}  // namespace eqlab
