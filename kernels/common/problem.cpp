#include "kernels/common/problem.h"

#include "core/store/npy.h"
#include "kernels/common/random.h"

#include <fmt/core.h>

#include <algorithm>

namespace lanescope {

bool guardIsIntact(std::span<const std::byte> guard) {
    for (std::size_t at = 0; at < guard.size(); at += sizeof guardWord)
        if (std::memcmp(guard.data() + at, &guardWord, sizeof guardWord) != 0)
            return false;
    return true;
}

Array::Array(std::string name, Role role, Scalar type, std::uint64_t rows, std::optional<std::uint64_t> columns)
    : m_name(std::move(name)), m_role(role), m_type(type), m_rows(rows), m_columns(columns) {}

void Array::allocate(bool guards) {
    if (neededBytes() > 0x1p62)
        throw std::bad_alloc();
    const std::uint64_t size = m_rows * rowBytes();
    m_guard = guards ? guardBytes : 0;
    m_memory = Pages(size + 2 * m_guard);
    m_bytes = m_memory.bytes().subspan(m_guard, size);
    for (const auto guard : {m_memory.bytes().first(m_guard), m_memory.bytes().last(m_guard)})
        std::fill_n(reinterpret_cast<std::uint32_t*>(guard.data()), guard.size() / sizeof guardWord, guardWord);
}

bool Array::guardsIntact() const {
    return guardIsIntact(m_memory.bytes().first(m_guard)) && guardIsIntact(m_memory.bytes().last(m_guard));
}

void Array::dump(const std::string& folder) const {
    std::vector shape{m_rows};
    if (m_columns)
        shape.push_back(*m_columns);
    writeNpy(std::filesystem::path(folder) / (m_name + ".npy"), m_type, shape, m_bytes);
}

void Problem::makeInputs(const ThreadPool& pool) {
    for (std::uint32_t i = 0; i < m_arrays.size(); ++i)
        if (m_arrays[i].role() == Array::Input)
            withReal(m_point.precision,
                     [&]<class Real>(Real) { fillUniform(m_arrays[i].as<Real>(), m_point.seed, i, pool); });
}

Mismatch wrongElement(const Array& array, std::string_view index, double actual, double expected) {
    return {Text(LS_TEXT("Core", "%1[%2] is %3; it should be %4."), array.name(), index, fmt::format("{}", actual),
                 fmt::format("{}", expected))};
}

} // namespace lanescope
