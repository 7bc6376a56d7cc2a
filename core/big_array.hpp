// A vector for tables that are read at random, kept on huge pages where the system offers them.
//
// The trie spans far more ordinary pages than a CPU can remember the addresses of.
#pragma once

#include <new>
#include <vector>

#include "bits.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace bogglekit {

template <class T>
struct HugePageAllocator {
  using value_type = T;

  HugePageAllocator() = default;
  template <class U>
  HugePageAllocator(const HugePageAllocator<U>&) {}

  T* allocate(size_t count) {
    const size_t unit = alignment(count), bytes = (count * sizeof(T) + unit - 1) / unit * unit;
    void* const memory = ::operator new(bytes, std::align_val_t{unit});
#ifdef MADV_HUGEPAGE
    if (unit == kHugePage) madvise(memory, bytes, MADV_HUGEPAGE);  // a wish: refusal is harmless
#endif
    return static_cast<T*>(memory);
  }

  void deallocate(T* memory, size_t count) {
    ::operator delete(memory, std::align_val_t{alignment(count)});
  }

  bool operator==(const HugePageAllocator&) const { return true; }
  bool operator!=(const HugePageAllocator&) const { return false; }

 private:
  static constexpr size_t kHugePage = 2 << 20;

  static size_t alignment(size_t count) {
    return count * sizeof(T) >= kHugePage / 4 ? kHugePage : 64;
  }
};

template <class T>
using BigArray = std::vector<T, HugePageAllocator<T>>;

}  // namespace bogglekit
