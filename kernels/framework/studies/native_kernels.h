#pragma once

// What lets a kernel file be compiled as C++: included into a class derived from NativeThread, its kernels become
// member functions, and an object of that class is one thread.

#include "core/model/value.h"
#include <algorithm>
#include <atomic>
#include <map>
#include <span>
#include <tuple>

namespace lanescope::studies {

struct NativeThread {
    using uint = std::uint32_t;
    using ulong = std::uint64_t;
    struct int4 {
        int x, y, z, w;
    };
    using Word = std::atomic_ref<uint>;
    static constexpr auto relaxed = std::memory_order_relaxed;

    uint column;
    uint row;

    uint get_global_id(int axis) const { return axis == 0 ? column : row; }

    template <class T>
    static T min(T a, T b) {
        return std::min(a, b);
    }
    template <class T>
    static T max(T a, T b) {
        return std::max(a, b);
    }
    template <class T>
    static T clamp(T value, T least, T most) {
        return min(max(value, least), most);
    }

    static uint peek(uint* place) { return Word(*place).load(relaxed); }
    static uint atomic_inc(uint* place) { return Word(*place).fetch_add(1, relaxed); }
    static uint atomic_or(uint* place, uint bits) { return Word(*place).fetch_or(bits, relaxed); }
    static uint atomic_xchg(uint* place, uint value) { return Word(*place).exchange(value, relaxed); }
    static void atomic_min(uint* place, uint value) { atom_min(place, value); }

    static uint atomic_cmpxchg(uint* place, uint expected, uint value) {
        Word(*place).compare_exchange_strong(expected, value, relaxed);
        return expected;
    }

    template <class T>
    static void atom_min(T* place, T value) {
        const std::atomic_ref word(*place);
        for (T seen = word.load(relaxed); value < seen && !word.compare_exchange_weak(seen, value, relaxed);) {
        }
    }
};

/// A buffer or a number, whichever the parameter is.
struct NativeArgument {
    void* buffer = nullptr;
    std::uint32_t number = 0;

    template <class T>
    T as() const {
        if constexpr (std::is_pointer_v<T>)
            return static_cast<T>(buffer);
        else
            return number;
    }
};

/// Runs some threads of one row, one after another.
using NativeKernel = void (*)(std::span<const NativeArgument> arguments, Slice columns, std::uint32_t row);
using NativeKernels = std::map<std::string_view, NativeKernel>;

template <class... Parameters, std::size_t... Indices>
std::tuple<Parameters...> unpack(std::span<const NativeArgument> arguments, std::index_sequence<Indices...> /*order*/) {
    return {arguments[Indices].as<Parameters>()...};
}

template <auto Entry>
[[gnu::flatten]] void native(std::span<const NativeArgument> arguments, Slice columns, std::uint32_t row) {
    [&]<class Thread, class... Parameters>(void (Thread::*)(Parameters...)) {
        const auto values = unpack<Parameters...>(arguments, std::index_sequence_for<Parameters...>{});
        const auto end = static_cast<std::uint32_t>(columns.end());
        for (auto column = static_cast<std::uint32_t>(columns.first); column < end; ++column)
            std::apply([&](Parameters... each) { (Thread{{column, row}}.*Entry)(each...); }, values);
    }(Entry);
}

} // namespace lanescope::studies
