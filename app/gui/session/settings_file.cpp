#include "app/gui/session/settings_file.h"
#include "app/gui/base/wording.h"
#include "core/platform/files.h"
#include <QCoreApplication>
#include <QSettings>

namespace lanescope {

QString checkSettingsFile() {
    QSettings settings;
    settings.allKeys(); // sections are parsed only when they are asked for
    if (settings.status() == QSettings::FormatError) {
        const QString kept = qs(setAsideDamaged(settings.fileName().toStdString()));
        settings.clear();
        return QCoreApplication::translate("Settings",
                                           "The settings were damaged, so they start afresh. The old file is %1.")
            .arg(kept);
    }
    return settings.isWritable() ? QString()
                                 : QCoreApplication::translate(
                                       "Settings", "Settings will not be remembered, because %1 cannot be written.")
                                       .arg(settings.fileName());
}

} // namespace lanescope
