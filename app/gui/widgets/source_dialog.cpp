#include "app/gui/widgets/source_dialog.h"
#include "app/gui/base/wording.h"
#include "app/gui/widgets/code_view.h"
#include "app/gui/widgets/machine_code_view.h"
#include "app/gui/widgets/parts.h"
#include "core/model/strings.h"
#include "kernels/catalogue.h"
#include "kernels/framework/kernel_files.h"
#include <QBoxLayout>
#include <QDialog>
#include <QScreen>
#include <QSplitter>
#include <algorithm>

namespace lanescope {

std::vector<std::string> kernelFilesOf(const WorkloadSpec& workload) {
    std::vector<std::string> files;
    for (const VariantSpec& variant : workload.variants)
        for (const std::string& file : variant.kernels)
            addOnce(files, file);
    return files;
}

void showKernelSource(QWidget& parent, const WorkloadSpec& workload, const DeviceScanner& scanner,
                      const RunSession& session) {
    auto* dialog = new QDialog(&parent);
    dialog->setObjectName("source");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(CodeView::tr("%1: kernel source").arg(translated(workload.title)));
    auto* tabs = new Tabs;
    auto* code = new CodeView(dialog->windowTitle());
    QLabel* users = makeWrappedLabel({}, "muted");
    code->setObjectName("sourceText");
    code->setReadOnly(true);
    code->setWrapMode(CodeView::WrapWord);
    code->setWrapIndentMode(CodeView::WrapIndentIndented);
    auto* machineCode = new MachineCodeView(scanner, session);
    machineCode->linkTo(*code);

    const std::vector<std::string> files = kernelFilesOf(workload);
    const auto show = [=, &workload](int index) {
        const std::string& file = files.at(static_cast<std::size_t>(index));
        QStringList lines;
        std::vector<std::string> variants;
        for (const VariantSpec& variant : workload.variants)
            if (std::ranges::count(variant.kernels, file) > 0) {
                lines << CodeView::tr("%1: %2").arg(qs(variant.name), translated(variant.purpose));
                variants.push_back(variant.name);
            }
        machineCode->setKernels({.workload = workload.id, .variants = join(variants, ","), .precisions = "all"}, file);
        users->setText(lines.join('\n'));
        code->setText(qs(kernelText(file)));
    };
    for (int index = 0; const std::string& file : files)
        tabs->addTab(index++, qs(file).section('/', -1), qs(file));
    QObject::connect(tabs, &Tabs::changed, dialog, show);
    show(0);

    auto* column = makeLayout<QVBoxLayout>(dialog, {12, 10, 12, 12}, 8);
    column->addWidget(tabs, 0, Qt::AlignLeft);
    column->addWidget(users);
    auto* halves = new QSplitter;
    halves->setHandleWidth(10);
    halves->setChildrenCollapsible(false);
    halves->addWidget(code);
    halves->addWidget(machineCode);
    halves->setSizes({6400, 3600});
    column->addWidget(halves, 1);
    dialog->resize(QSize(1560, 760).boundedTo(parent.screen()->availableSize()));
    dialog->show();
}

} // namespace lanescope
