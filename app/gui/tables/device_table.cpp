#include "app/gui/base/wording.h"
#include "app/gui/tables/tables.h"
#include <QCoreApplication>

namespace lanescope {
namespace {

struct DeviceTable {
    Q_DECLARE_TR_FUNCTIONS(DeviceTable)
};

} // namespace

void showDevices(TableModel& model, std::span<const DeviceInfo> devices) {
    std::vector<Column> columns{
        {DeviceTable::tr("Device")}, {DeviceTable::tr("Name")}, {DeviceTable::tr("Kind")}, {DeviceTable::tr("Driver")}};
    for (const Ceiling ceiling : shownCeilings)
        columns.push_back({titleOf(ceiling), {}, true});
    const DeviceNames names(devices);
    std::vector<Row> rows;
    for (const DeviceInfo& device : devices) {
        if (device.isSplit())
            continue;
        Row& row = rows.emplace_back(Row{wordsCell(names(device.id)), wordsCell(qs(device.name)),
                                         wordsCell(kindOf(device)), wordsCell(qs(device.driver))});
        for (const Ceiling ceiling : shownCeilings)
            row.push_back(figureCell(device.ceilings[ceiling], unitOf(ceiling)));
    }
    model.setContents(std::move(columns), std::move(rows));
}

} // namespace lanescope
