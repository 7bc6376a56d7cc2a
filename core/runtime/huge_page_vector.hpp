// A vector for tables that are read at random, kept on huge pages where the system offers them.
//
// The trie spans far more ordinary pages than a CPU can remember the addresses of. The memory is
// mapped afresh, since any that the heap has used before is on ordinary pages already.
#pragma once

#include <memory>
#include <new>
#include <vector>

#include "runtime/bits.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace bogglekit {

// A sanitizer watches the bounds only of memory from the heap.
#if defined(MADV_HUGEPAGE) && !defined(BOGGLEKIT_SANITIZE)

template <class T>
struct HugePageAllocator {
  using value_type = T;

  HugePageAllocator() = default;
  template <class U>
  HugePageAllocator(const HugePageAllocator<U>&) {}

  T* allocate(size_t count) {
    if (!is_big(count)) return std::allocator<T>().allocate(count);
    const size_t bytes = whole_pages(count * sizeof(T));
    void* const mapped =
        mmap(nullptr, bytes + kPage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) throw std::bad_alloc();
    const size_t address = reinterpret_cast<size_t>(mapped),
                 before = whole_pages(address) - address;
    char* const aligned = static_cast<char*>(mapped) + before;
    if (before != 0) munmap(mapped, before);
    munmap(aligned + bytes, kPage - before);
    madvise(aligned, bytes, MADV_HUGEPAGE);  // only advice, so failure is harmless
    return reinterpret_cast<T*>(aligned);
  }

  void deallocate(T* memory, size_t count) {
    if (!is_big(count)) return std::allocator<T>().deallocate(memory, count);
    munmap(memory, whole_pages(count * sizeof(T)));
  }

  bool operator==(const HugePageAllocator&) const { return true; }
  bool operator!=(const HugePageAllocator&) const { return false; }

 private:
  static constexpr size_t kPage = 2 << 20;

  static bool is_big(size_t count) { return count * sizeof(T) >= kPage / 4; }
  static size_t whole_pages(size_t bytes) { return (bytes + kPage - 1) / kPage * kPage; }
};

template <class T>
using HugePageVector = std::vector<T, HugePageAllocator<T>>;

#else

template <class T>
using HugePageVector = std::vector<T>;

#endif

}  // namespace bogglekit
