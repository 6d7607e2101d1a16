// The tables whose rows are whole runs, devices, or pairs of results.

#include "app/gui/history/history_tables.h"
#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/chart.h"
#include "core/model/sizes.h"
#include "core/model/strings.h"
#include <QCoreApplication>
#include <QDateTime>
#include <algorithm>

namespace lanescope {
namespace {

struct RunTables {
    Q_DECLARE_TR_FUNCTIONS(RunTables)
};

Row historyRow(const HistoryEntry& entry) {
    QStringList workloads;
    for (const std::string& workload : entry.workloads)
        workloads << workloadTitle(workload);
    Cell what = wordsCell(entry.purpose == Purpose::Tour       ? RunTables::tr("Quick tour")
                          : entry.purpose == Purpose::Selftest ? RunTables::tr("Self-test")
                          : entry.purpose == Purpose::Checkup  ? RunTables::tr("Check-up")
                          : entry.purpose == Purpose::Tune     ? RunTables::tr("Tuning: %1").arg(workloads.join(", "))
                                                               : workloads.join(", "));
    if (entry.trouble)
        what = {
            .text = RunTables::tr("unreadable"), .tip = translated(*entry.trouble), .colour = Theme::current().trouble};
    const QDateTime started = QDateTime::fromString(qs(entry.started), Qt::ISODate).toLocalTime();
    return {{.text = qs(entry.name.empty() ? entry.file.filename().string() : entry.name),
             .tip = qs(entry.file.string()),
             .colour = entry.name.empty() ? Theme::current().muted : QColor()},
            {.text = started.toString("yyyy-MM-dd HH:mm"), .sortKey = qs(entry.started)},
            what,
            wordsCell(qs(entry.host)),
            wordsCell(qs(join(entry.devices, ", ")))};
}

Cell callCell(const Comparison::Pair& pair) {
    switch (pair.call) {
    case Comparison::Pair::Faster: return {.text = RunTables::tr("faster"), .colour = Theme::current().good};
    case Comparison::Pair::Slower: return {.text = RunTables::tr("slower"), .colour = Theme::current().trouble};
    case Comparison::Pair::Same: break;
    }
    return {.text = pair.noisy ? RunTables::tr("too noisy to tell") : RunTables::tr("the same within noise"),
            .colour = Theme::current().muted};
}

Row comparisonRow(const Result& a, const Result& b, const Cell& speed, const Cell& call) {
    const auto outcomeCell = [](const Result& result) {
        return result.timing() != nullptr ? figureCell(result.timing()->kernel.median, Unit::Seconds)
                                          : Cell{.text = titleOf(result.status())};
    };
    return {{.text = workloadTitle(a.point.workload)},
            {.text = qs(a.point.device + (a.point.device == b.point.device ? "" : " | " + b.point.device))},
            {.text = variantOf(a.point)},
            sizeCell(a.point.size),
            outcomeCell(a),
            outcomeCell(b),
            speed,
            call};
}

} // namespace

void showHistory(TableModel& model, std::span<const HistoryEntry> entries) {
    std::vector<Row> rows(entries.size());
    std::ranges::transform(entries, rows.begin(), historyRow);
    model.setContents({{RunTables::tr("Name")},
                       {RunTables::tr("Started")},
                       {RunTables::tr("Workload")},
                       {RunTables::tr("Machine")},
                       {RunTables::tr("Devices")}},
                      std::move(rows));
}

void showComparison(TableModel& model, const Comparison& comparison) {
    std::vector<Row> rows;
    rows.reserve(comparison.changed.size() + comparison.pairs.size());
    for (const auto [a, b] : comparison.changed)
        rows.push_back(comparisonRow(*a, *b, {},
                                     {.text = RunTables::tr("now %1").arg(titleOf(b->status())),
                                      .tip = b->reason() != nullptr ? translated(*b->reason()) : "",
                                      .colour = isFault(b->status()) ? Theme::current().trouble : QColor()}));
    for (const Comparison::Pair& pair : comparison.pairs)
        rows.push_back(comparisonRow(*pair.a, *pair.b, figureCell(pair.speedup(), Unit::Ratio), callCell(pair)));
    model.setContents(
        {{RunTables::tr("Workload")},
         {RunTables::tr("Device")},
         {RunTables::tr("Variant")},
         {RunTables::tr("Size"), {}, true},
         {RunTables::tr("A"), {}, true},
         {RunTables::tr("B"), {}, true},
         {RunTables::tr("B's speed"), {}, true},
         {RunTables::tr("B is"), RunTables::tr("Two results differ if they are over 10% apart, and further than their "
                                               "samples drift or a busy machine explains.")}},
        std::move(rows));
}

} // namespace lanescope
