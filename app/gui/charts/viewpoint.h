#pragma once

#include "app/gui/charts/chart.h"
#include <map>

namespace lanescope {

/// All that a user has changed about a chart. It is kept apart, so that it outlasts the chart while a run goes on.
struct Viewpoint {
    QString title;
    std::map<QString, QString> names; ///< new ones, by the texts of switchesOf()
    std::set<QString> hidden;         ///< by the same
    QStringList hiddenParts;          ///< a series goes if its name or its device's id holds one of these
    std::optional<bool> logarithmicX;
    std::optional<bool> logarithmicY;
    std::map<std::size_t, Zoom> zooms; ///< by the panel's place among those that are shown

    void toggle(const QString& entry);
    /// Hides the others of its kind, such as the other devices. If it is alone already, it brings them back.
    void showAlone(const Chart& chart, const QString& entry);
};

/// What can be hidden and renamed: the entries of the legend that have series, or with no legend the series themselves.
std::vector<LegendEntry> switchesOf(const Chart& chart);

/// Whether the axis is logarithmic. Empty if there is no choice, as when a value is 0.
std::optional<bool> isLogarithmic(const Chart& chart, Qt::Orientation axis);

Chart seenFrom(Chart chart, const Viewpoint& viewpoint);

/// Where a host's name tells series apart, a number takes its place.
Chart withoutHosts(Chart chart);

} // namespace lanescope
