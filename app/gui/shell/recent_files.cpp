#include "app/gui/shell/recent_files.h"
#include "app/gui/base/wording.h"
#include <QFileInfo>
#include <QSettings>

namespace lanescope {

constexpr const char* setting = "recentFiles";

QStringList recentFiles() {
    QStringList files = QSettings().value(setting).toStringList();
    files.removeIf([](const QString& file) { return !QFileInfo(file).isFile(); });
    return files;
}

void noteRecentFile(const std::string& file) {
    constexpr qsizetype most = 10;
    QStringList files = QStringList{QFileInfo(qs(file)).absoluteFilePath()} + recentFiles();
    files.removeDuplicates();
    QSettings().setValue(setting, files.mid(0, most));
}

void forgetRecentFiles() {
    QSettings().remove(setting);
}

} // namespace lanescope
