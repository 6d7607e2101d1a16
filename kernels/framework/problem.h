#pragma once

#include "core/platform/memory.h"
#include "core/trial/trial.h"
#include <array>

namespace lanescope {

/// All bits set: a NaN as a float or a double, and no valid index.
constexpr std::uint32_t poisonWord = 0xffffffff;

/// Guards hold a pattern that is a NaN too, so reading past an array spoils the output.
/// Arithmetic passes a NaN on as it is, so an input's pattern must not be an output's.
constexpr std::uint32_t inputGuardWord = 0xfff5a5a5;
constexpr std::uint32_t outputGuardWord = 0xfff3c3c3;
constexpr std::uint64_t guardBytes = 4096;

bool guardIsIntact(std::span<const std::byte> guard, std::uint32_t guardWord);

/// One of a workload's arrays, on the host.
class Array {
public:
    enum Role {
        Input,
        Output,
        Counter,  ///< an output that every run needs zeroed
        Evidence, ///< an output that only the check wants, so that its download is not timed
    };

    /// A matrix is row-major. With no `columns` it is a vector.
    Array(std::string name, Role role, Scalar type, std::uint64_t rows, std::optional<std::uint64_t> columns = {});

    /// Real and imaginary parts alternate.
    static Array ofComplex(std::string name, Role role, Scalar type, std::uint64_t count);

    const std::string& name() const { return m_name; }
    Role role() const { return m_role; }
    Scalar type() const { return m_type; }
    std::uint64_t rows() const { return m_rows; }
    std::uint64_t rowBytes() const { return m_columns.value_or(1) * bytesOf(m_type); }

    /// These two are safe at any size; the rest may be used only after allocate().
    double elements() const {
        return static_cast<double>(m_rows) * static_cast<double>(m_complex ? 1 : m_columns.value_or(1));
    }
    double neededBytes() const { return static_cast<double>(m_rows) * static_cast<double>(rowBytes()); }

    /// Arrays of different `place` start in different cache sets, where at one alignment they would evict each other.
    void allocate(bool guards, std::size_t place);
    std::uint32_t guardWord() const { return role() == Input ? inputGuardWord : outputGuardWord; }
    bool guardsIntact() const;
    std::vector<std::uint64_t> shape() const {
        return m_columns && !m_complex ? std::vector{m_rows, *m_columns} : std::vector{m_rows};
    }
    void dump(const std::string& folder) const;

    std::span<std::byte> bytes() const { return m_bytes; }

    template <class T>
    std::span<T> as() const {
        return {reinterpret_cast<T*>(m_bytes.data()), m_bytes.size() / sizeof(T)};
    }

private:
    std::string m_name;
    Role m_role;
    Scalar m_type;
    std::uint64_t m_rows;
    std::optional<std::uint64_t> m_columns;
    bool m_complex = false;
    Pages m_memory;
    std::span<std::byte> m_bytes;
    std::array<std::span<std::byte>, 2> m_guards;
};

/// The half of a workload that is the same for every variant and device: its arrays, their inputs and the check.
/// The check must share no code with what it checks.
class Problem {
public:
    /// How far Trial::checkLogic() has come, which tells check() what to allow.
    enum LogicCheck { NotMade, OnExactInputs, LogicShown };

    template <class... Arrays>
    explicit Problem(Point point, Arrays... arrays) : m_point(std::move(point)) {
        (m_arrays.push_back(std::move(arrays)), ...);
    }
    virtual ~Problem() = default;
    Problem(const Problem&) = delete;
    Problem& operator=(const Problem&) = delete;

    const Point& point() const { return m_point; }
    std::span<Array> arrays() { return m_arrays; }
    const Array& array(std::size_t index) const { return m_arrays.at(index); }

    /// By default every input is uniform in (-1, 1). One that has a part's rows gets what the whole would have there.
    virtual void makeInputs(const ThreadPool& pool);
    /// For a workload that sums: inputs, none of them 0, whose sums need no rounding. False if it has none.
    virtual bool makeExactInputs(const ThreadPool& /*pool*/) { return false; }
    virtual CheckOutcome check(const ThreadPool& pool) const = 0;

    LogicCheck logicCheck() const { return m_logicCheck; }
    void setLogicCheck(LogicCheck now) { m_logicCheck = now; }

    /// Adds the answer and data of a run that passed its check.
    virtual void report(Result& /*result*/) const {}

    /// By default, each array.
    virtual void dump(const std::string& folder) const;

protected:
    void addArray(Array array) { m_arrays.push_back(std::move(array)); }

private:
    Point m_point;
    std::vector<Array> m_arrays;
    LogicCheck m_logicCheck = NotMade;
};

/// "c[17] is nan; it should be 0.25."
Mismatch wrongElement(const Array& array, std::string_view index, double actual, double expected);

/// Adds that the inputs were exact, so that rounding is not to blame.
Mismatch despiteExactInputs(const Mismatch& mismatch);

/// Rounds each real away from 0, to a multiple of 2^-bits.
void coarsen(const Array& array, int bits, const ThreadPool& pool);

/// Passes if every element is exactly `expected(index)`.
template <class T, class Expected>
CheckOutcome requireEach(const Array& array, Expected expected) {
    const auto values = array.as<const T>();
    for (std::uint64_t i = 0; i < values.size(); ++i)
        if (const auto wanted = expected(i); values[i] != wanted)
            return wrongElement(array, std::to_string(i), values[i], static_cast<double>(wanted));
    return CheckReport{};
}

/// Passes if every element of `end` is exactly `steps` above that of `start`.
CheckOutcome requireRisenBy(const Array& start, const Array& end, double steps);

/// A 64-bit count that a kernel keeps in an array of two words, low word first.
std::uint64_t countIn(const Array& words);
void storeCount(const Array& words, std::uint64_t count);
CheckOutcome requireCount(const Array& words, std::uint64_t expected);

/// Random whole numbers, small enough that a float holds them and a million steps of 1 or 2 from them exactly.
void fillWholeNumbers(const Array& array, std::uint64_t seed, const ThreadPool& pool);

/// Calls `body(Real{})` with float or double.
template <class Body>
decltype(auto) withReal(Scalar precision, Body body) {
    return withHostType<float, double>(precision, body);
}

/// Whether it is double and not float. Any other precision is refused.
inline bool isDouble(Scalar precision) {
    return withReal(precision, []<class Real>(Real) { return std::is_same_v<Real, double>; });
}

/// As withReal(), with std::uint32_t too.
template <class Body>
decltype(auto) withScalar(Scalar precision, Body body) {
    return withHostType<float, double, std::uint32_t>(precision, body);
}

} // namespace lanescope
