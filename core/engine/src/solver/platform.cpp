#include "platform.hpp"

#include <future>
#include <new>

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace kalah::engine {

void run_on_threads(int threads, const std::function<void(int)>& work) {
    std::vector<std::future<void>> helpers;
    for (int thread = 1; thread < threads; ++thread) {
        helpers.push_back(std::async(std::launch::async, std::cref(work), thread));
    }
    work(0);
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

#if defined(__linux__)

// Mapped directly, so that a server gets the memory back as soon as a search ends.
void* allocate_pages(std::size_t bytes) {
    void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) { // NOLINT(performance-no-int-to-ptr): the system's macro
        throw std::bad_alloc{};
    }
    madvise(pages, bytes, MADV_HUGEPAGE);
    return pages;
}

void release_pages(void* pages, std::size_t bytes) noexcept { munmap(pages, bytes); }

#else

constexpr std::align_val_t cache_line{64};

void* allocate_pages(std::size_t bytes) { return ::operator new(bytes, cache_line); }

void release_pages(void* pages, std::size_t /*bytes*/) noexcept { ::operator delete(pages, cache_line); }

#endif

} // namespace kalah::engine
