#include "app/gui/lab/lab_tables.h"
#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include <QCoreApplication>
#include <algorithm>
#include <array>

namespace lanescope {
namespace {

struct LabTables {
    Q_DECLARE_TR_FUNCTIONS(LabTables)
};

} // namespace

void showFindings(TableModel& model, std::span<const Finding> findings) {
    const std::array kinds{LabTables::tr("race"), LabTables::tr("out of bounds"), LabTables::tr("uninitialised"),
                           LabTables::tr("barrier")};
    std::vector<Row> rows;
    for (const Finding& finding : findings)
        rows.push_back({{.text = qs(join(finding.lines, ", ", [](int line) { return std::to_string(line); }))},
                        {.text = kinds[finding.kind] + ' ' + qs(finding.hazard), .colour = Theme::current().trouble},
                        {.text = translated(finding.message)}});
    model.setContents({{LabTables::tr("Lines")}, {LabTables::tr("Kind")}, {LabTables::tr("Finding")}}, std::move(rows));
}

void showArrays(TableModel& model, const Result& result, const QString& device) {
    constexpr std::size_t mostRows = 4096;
    std::vector<Column> columns{{LabTables::tr("Index"), {}, true}};
    std::size_t longest = 0;
    for (const auto& [name, array] : result.data) {
        columns.push_back({qs(name), qs(nameOf(array.type)), true});
        longest = std::max(longest, array.count());
    }
    columns.push_back({device});
    std::vector<Row> rows(std::min(longest, mostRows));
    for (std::size_t i = 0; i < rows.size(); ++i) {
        rows[i].push_back(
            {.text = QString::number(i), .sortKey = static_cast<double>(i), .colour = Theme::current().muted});
        for (const auto& [name, array] : result.data)
            rows[i].push_back(i < array.count() ? Cell{.text = figure(array.at(i), array.type == Scalar::F32 ? 6 : 10),
                                                       .sortKey = array.at(i)}
                                                : Cell());
        rows[i].emplace_back();
    }
    model.setContents(std::move(columns), std::move(rows));
}

} // namespace lanescope
