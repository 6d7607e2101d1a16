#include "app/gui/widgets/save_dialog.h"

#include "app/gui/widgets/banner.h"
#include "app/gui/wording.h"

#include <QFileDialog>
#include <QSettings>

namespace lanescope {

void saveAs(QWidget& parent, Banner& banner, const QString& name, const QString& suffix,
            const std::function<void(const QString&)>& write) {
    auto* dialog = new QFileDialog(&parent, Banner::tr("Export"), QSettings().value("exportFolder").toString(),
                                   Banner::tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(name + '.' + suffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, &banner, [&banner, write](const QString& file) {
        try {
            write(file);
            QSettings().setValue("exportFolder", QFileInfo(file).absolutePath());
            banner.inform(Banner::tr("Saved %1").arg(file));
        } catch (const Error& error) {
            banner.warn(translated(error.text()));
        }
    });
    dialog->open();
}

} // namespace lanescope
