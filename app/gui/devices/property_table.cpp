#include "app/gui/devices/property_table.h"
#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/devices/property_titles.h"
#include <QCoreApplication>
#include <set>

namespace lanescope {
namespace {

class PropertyTable {
    Q_DECLARE_TR_FUNCTIONS(PropertyTable)

public:
    PropertyTable(std::span<const DeviceInfo> devices, const QString& filter)
        : m_devices(devices), m_filter(filter.trimmed()) {}

    void show(TableModel& model) {
        add(tr("Name"), [](const DeviceInfo& device) { return device.name; });
        add(tr("Kind"), [](const DeviceInfo& device) { return kindOf(device).toStdString(); });
        add(tr("Driver"), [](const DeviceInfo& device) { return device.driver; });
        add(tr("Memory"), [](const DeviceInfo& device) { return bytes(device.memoryTotal); });
        add(tr("Free memory"), [](const DeviceInfo& device) { return bytes(device.memoryFree); });
        add(tr("Last-level cache"), [](const DeviceInfo& device) { return bytes(device.cacheBytes); });
        add(tr("Compute units"), [](const DeviceInfo& device) { return count(device.computeUnits); });
        add(tr("Clock, MHz"), [](const DeviceInfo& device) { return count(device.clockMhz); });
        add(tr("Double precision (fp64)"), [](const DeviceInfo& device) { return device.fp64; });
        add(tr("Shares the host's memory"), [](const DeviceInfo& device) { return device.sharesHostMemory; });
        add(tr("PCI address"), [](const DeviceInfo& device) { return device.pciAddress; });
        add(tr("UUID"), [](const DeviceInfo& device) { return device.uuid; });

        const DeviceNames names(m_devices);
        std::set<std::string> keys;
        std::vector<Column> columns{{tr("Property")}};
        for (const DeviceInfo& device : m_devices) {
            columns.push_back({names(device.id), qs(device.id + '\n' + device.name)});
            for (const auto& entry : device.properties)
                keys.insert(entry.first);
        }
        for (const std::string& key : keys)
            add(propertyTitle(key), [&](const DeviceInfo& device) { return propertyOf(device, key); });
        model.setContents(std::move(columns), std::move(m_rows));
    }

private:
    static std::string bytes(std::optional<std::uint64_t> value) {
        return value ? quantity(static_cast<double>(*value), Unit::Bytes).toStdString() : "";
    }
    static std::string count(std::optional<std::uint64_t> value) { return value ? std::to_string(*value) : ""; }

    static Value propertyOf(const DeviceInfo& device, const std::string& key) {
        const auto found = device.properties.find(key);
        if (found == device.properties.end())
            return std::string();
        const auto* number = std::get_if<std::int64_t>(&found->second);
        return number != nullptr && key.ends_with("_bytes") ? bytes(*number) : found->second;
    }

    bool matches(const QString& text) const { return text.contains(m_filter, Qt::CaseInsensitive); }

    Cell cellOf(const Value& value, bool wholeLists) const {
        if (const auto* truth = std::get_if<bool>(&value))
            return {.text = *truth ? tr("yes") : tr("no")};
        const auto* list = std::get_if<std::vector<std::string>>(&value);
        if (list == nullptr)
            return {.text = qs(toString(value)), .tip = qs(toString(value))};
        QStringList items;
        for (const std::string& item : *list)
            if (wholeLists || matches(qs(item)))
                items << qs(item);
        return {.text = items.join(", "), .tip = items.join(", ")};
    }

    void add(const QString& title, const std::function<Value(const DeviceInfo&)>& valueOf) {
        Row row{{.text = title, .colour = Theme::current().muted}};
        bool wanted = false;
        for (const DeviceInfo& device : m_devices) {
            const Cell& cell = row.emplace_back(cellOf(valueOf(device), matches(title)));
            wanted = wanted || (!cell.text.isEmpty() && (matches(title) || matches(cell.text)));
        }
        if (wanted)
            m_rows.push_back(std::move(row));
    }

    std::span<const DeviceInfo> m_devices;
    QString m_filter;
    std::vector<Row> m_rows;
};

} // namespace

void showProperties(TableModel& model, std::span<const DeviceInfo> devices, const QString& filter) {
    PropertyTable(devices, filter).show(model);
}

} // namespace lanescope
