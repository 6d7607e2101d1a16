#pragma once

#include <string>
#include <vector>

namespace lanescope {

/// Control characters become spaces, so that text from a driver or a file cannot command the terminal.
std::string printable(std::string text);

/// Columns of text for a terminal.
class Table {
public:
    /// A title that starts with `>` makes its column right-aligned.
    explicit Table(std::vector<std::string> titles);

    void addRow(std::vector<std::string> cells);
    std::string text() const;

private:
    std::vector<bool> m_rightAligned;
    std::vector<std::vector<std::string>> m_rows;
};

} // namespace lanescope
