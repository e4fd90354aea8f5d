#pragma once

/// Marks a hot loop that is not a template. On x86-64 it is compiled once for each instruction set
/// below, and the loader picks the best that the machine has. That choice runs before a sanitizer
/// can start, so sanitized builds go without.
#if defined(__x86_64__) && defined(__linux__) && !defined(EQLAB_SANITIZED)
#define EQLAB_KERNEL __attribute__((target_clones("arch=x86-64-v3", "popcnt", "default")))
#else
#define EQLAB_KERNEL
#endif
