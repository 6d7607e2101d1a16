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

Cell callCell(Comparison::Pair::Call call) {
    switch (call) {
    case Comparison::Pair::Faster: return {.text = RunTables::tr("faster"), .colour = Theme::current().good};
    case Comparison::Pair::Slower: return {.text = RunTables::tr("slower"), .colour = Theme::current().trouble};
    case Comparison::Pair::Same: break;
    }
    return {.text = RunTables::tr("the same within noise"), .colour = Theme::current().muted};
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
    rows.reserve(comparison.pairs.size());
    for (const Comparison::Pair& pair : comparison.pairs) {
        const Point& point = pair.a->point;
        rows.push_back(
            {{.text = workloadTitle(point.workload)},
             {.text = qs(point.device + (point.device == pair.b->point.device ? "" : " | " + pair.b->point.device))},
             {.text = variantOf(point)},
             sizeCell(point.size),
             figureCell(pair.a->timing()->kernel.median, Unit::Seconds),
             figureCell(pair.b->timing()->kernel.median, Unit::Seconds),
             figureCell(pair.speedup(), Unit::Ratio),
             callCell(pair.call)});
    }
    model.setContents(
        {{RunTables::tr("Workload")},
         {RunTables::tr("Device")},
         {RunTables::tr("Variant")},
         {RunTables::tr("Size"), {}, true},
         {RunTables::tr("A"), {}, true},
         {RunTables::tr("B"), {}, true},
         {RunTables::tr("B's speed"), {}, true},
         {RunTables::tr("B is"),
          RunTables::tr(
              "Two results differ if their medians are over 5% apart and their quartile ranges do not meet.")}},
        std::move(rows));
}

} // namespace lanescope
