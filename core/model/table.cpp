#include "core/model/table.h"
#include <algorithm>

namespace lanescope {
namespace {

std::size_t widthOf(const std::string& utf8) {
    return static_cast<std::size_t>(std::ranges::count_if(utf8, [](char c) { return (c & 0xc0) != 0x80; }));
}

} // namespace

std::string printable(std::string text) {
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 0x7f; }, ' ');
    return text;
}

Table::Table(std::vector<std::string> titles) {
    for (std::string& title : titles) {
        m_rightAligned.push_back(title.starts_with('>'));
        title.erase(0, m_rightAligned.back() ? 1 : 0);
    }
    addRow(std::move(titles));
}

void Table::addRow(std::vector<std::string> cells) {
    cells.resize(m_rightAligned.size());
    std::ranges::transform(cells, cells.begin(), printable);
    m_rows.push_back(std::move(cells));
}

std::string Table::text() const {
    std::vector<std::size_t> widths(m_rightAligned.size());
    for (const auto& row : m_rows)
        for (std::size_t i = 0; i < widths.size(); ++i)
            widths[i] = std::max(widths[i], widthOf(row[i]));

    std::string text;
    for (const auto& row : m_rows) {
        std::string line;
        for (std::size_t i = 0; i < widths.size(); ++i) {
            const std::string padding(widths[i] - widthOf(row[i]), ' ');
            line += (m_rightAligned[i] ? padding + row[i] : row[i] + padding) + "  ";
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

} // namespace lanescope
