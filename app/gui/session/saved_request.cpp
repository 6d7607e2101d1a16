#include "app/gui/session/saved_request.h"
#include "app/gui/base/wording.h"
#include "core/model/strings.h"
#include <QSettings>
#include <array>

namespace lanescope {
namespace {

constexpr auto textFields = std::to_array<std::pair<const char*, std::string RunRequest::*>>({
    {"workload", &RunRequest::workload},
    {"devices", &RunRequest::devices},
    {"variants", &RunRequest::variants},
    {"sizes", &RunRequest::sizes},
    {"precisions", &RunRequest::precisions},
    {"seed", &RunRequest::seed},
    {"budget", &RunRequest::budget},
    {"limit", &RunRequest::limit},
    {"split", &RunRequest::split},
    {"shares", &RunRequest::shares},
});

} // namespace

void saveRequest(const QString& group, const RunRequest& request) {
    QSettings settings;
    settings.beginGroup(group);
    for (const auto& [key, field] : textFields)
        settings.setValue(key, qs(request.*field));
    settings.setValue("params", qs(join(request.settings, "|")));
    settings.setValue("together", request.together);
    settings.setValue("untuned", request.untuned);
}

RunRequest loadRequest(const QString& group) {
    QSettings settings;
    settings.beginGroup(group);
    RunRequest request{.settings = split(settings.value("params").toString().toStdString(), "|"),
                       .together = settings.value("together").toBool(),
                       .untuned = settings.value("untuned").toBool()};
    for (const auto& [key, field] : textFields)
        request.*field = settings.value(key).toString().toStdString();
    return request;
}

} // namespace lanescope
