#pragma once

#include "core/analysis/speedup.h"

namespace lanescope {

/// `Semicolon` has decimal commas, as spreadsheets expect in much of the world.
enum class CsvStyle { Comma, Semicolon };

/// Builds RFC 4180 text, cell by cell.
class CsvWriter {
public:
    explicit CsvWriter(CsvStyle style) : m_style(style) {}

    /// Text that a spreadsheet would take for a formula gets a leading apostrophe.
    CsvWriter& text(std::string_view cell);
    CsvWriter& number(std::optional<double> cell);
    CsvWriter& count(std::uint64_t cell);
    void endRow();

    /// A whole row from comma-separated column names.
    void header(std::string_view columns);
    const std::string& contents() const { return m_contents; }

private:
    CsvWriter& add(std::string_view cell);

    CsvStyle m_style;
    std::string m_contents;
    bool m_rowBegun = false;
};

/// One row per result.
std::string resultsCsv(const Run& run, CsvStyle style = CsvStyle::Comma, const Baseline& baseline = {});

} // namespace lanescope
