#include "app/gui/widgets/machine_code_view.h"
#include "app/gui/base/wording.h"
#include "app/gui/session/device_scanner.h"
#include "app/gui/session/run_session.h"
#include "app/gui/widgets/code_view.h"
#include "app/gui/widgets/parts.h"
#include "core/run/planning.h"
#include "kernels/catalogue.h"
#include <QSettings>
#include <QStyle>
#include <algorithm>
#include <utility>

namespace lanescope {
namespace {

constexpr const char* targetSetting = "compileTarget";

QString figuresOf(const MachineCode& code) {
    QStringList figures;
    if (code.registers)
        figures << MachineCodeView::tr("Registers: %1").arg(*code.registers);
    if (code.spillBytes)
        figures << MachineCodeView::tr("Spilled: %1").arg(quantity(static_cast<double>(*code.spillBytes), Unit::Bytes));
    if (code.localBytes)
        figures << MachineCodeView::tr("Shared memory: %1")
                       .arg(quantity(static_cast<double>(*code.localBytes), Unit::Bytes));
    return figures.join("  ·  ");
}

QString noteOn(const CompiledKernel& kernel) {
    const MachineCode& code = kernel.code;
    const QString built = MachineCodeView::tr("Group and macros: %1.").arg(qs(kernel.shape)) + ' ';
    if (code.listing.empty())
        return built + MachineCodeView::tr("This driver does not show its machine code.");
    const QString lines =
        std::ranges::any_of(code.listing, &ListingLine::sourceLine)
            ? MachineCodeView::tr("Click a line of the source to mark its instructions.")
            : MachineCodeView::tr("This compiler does not tell which line an instruction comes from.");
    const bool lacksDisassembler = code.language == "PTX" && !kernel.point.device.starts_with("opencl");
    return built +
           (lacksDisassembler ? MachineCodeView::tr("This is PTX: install cuda-nvdisasm for the machine code.") + ' '
                              : "") +
           lines;
}

} // namespace

MachineCodeView::MachineCodeView(const DeviceScanner& scanner, const RunSession& session)
    : m_scanner(scanner),
      m_session(session),
      m_targets(new QComboBox),
      m_kernelList(new QComboBox),
      m_figures(makeWrappedLabel({}, "title")),
      m_note(makeWrappedLabel({}, "muted")),
      m_listing(new CodeView(tr("Machine code"))) {
    setObjectName("machineCode");
    auto* lists = makeLayout<QHBoxLayout>(nullptr, {}, 8);
    for (const auto& [list, name, title] :
         {std::tuple(m_targets, "target", tr("Compile for")), {m_kernelList, "compiledKernel", tr("Kernel")}}) {
        list->setObjectName(name);
        list->setAccessibleName(title);
        list->setToolTip(title);
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        list->setMaxVisibleItems(20);
        lists->addWidget(list, 1);
    }
    m_kernelList->hide();
    m_figures->setObjectName("figures");
    m_figures->setToolTip(tr("Registers and spills are each thread's, and shared memory is the group's. What is "
                             "spilled did not fit in registers, and is slow to reach."));
    m_note->setObjectName("compilerNote");
    m_note->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_listing->setObjectName("listing");
    m_listing->setReadOnly(true);
    m_listing->setMarginType(0, QsciScintilla::TextMarginRightJustified);

    auto* column = makeLayout<QVBoxLayout>(this, {}, 6);
    column->addLayout(lists);
    column->addWidget(m_figures);
    column->addWidget(m_note);
    column->addWidget(m_listing, 1);

    listTargets();
    connect(&scanner, &DeviceScanner::finished, this, &MachineCodeView::listTargets);
    connect(&session, &RunSession::runningChanged, this, &MachineCodeView::compile);
    connect(m_kernelList, &QComboBox::currentIndexChanged, this, &MachineCodeView::showKernel);
    connect(m_targets, &QComboBox::currentIndexChanged, this, [this] {
        QSettings().setValue(targetSetting, m_targets->currentData());
        outdate();
    });
}

void MachineCodeView::listTargets() {
    const QSignalBlocker quiet(m_targets);
    const QVariant before = m_targets->currentData();
    QString usual = "sm_89";
    m_targets->clear();
    for (const GpuTarget& target : gpuTargets())
        m_targets->addItem(qs(target.card) + " · " + qs(target.name), qs(target.name));
    m_targets->insertSeparator(m_targets->count());
    for (const DeviceInfo& device : m_scanner.inventory().devices) {
        if (device.backend == Backend::Cpu || !device.route.host.empty())
            continue;
        m_targets->addItem(tr("%1, on this machine").arg(familiarName(device)), qs(device.id));
        usual = device.kind == DeviceKind::Gpu ? qs(device.id) : usual; // CUDA's comes last
    }
    const int remembered = m_targets->findData(QSettings().value(targetSetting, usual));
    m_targets->setCurrentIndex(remembered >= 0 ? remembered : m_targets->findData(usual));
    if (before.isValid() && m_targets->currentData() != before)
        outdate();
}

void MachineCodeView::linkTo(CodeView& source) {
    m_source = &source;
    connect(&source, &CodeView::cursorPositionChanged, this, [this](int row) {
        if (const std::vector<int> rows = markSourceLine(row + 1); !rows.empty())
            m_listing->setFirstVisibleLine(std::max(0, rows.front() - 3));
    });
    connect(m_listing, &CodeView::cursorPositionChanged, this, [this](int row) {
        if (!m_listing->hasFocus() || std::cmp_greater_equal(row, shownListing().size()))
            return;
        if (const int line = shownListing()[static_cast<std::size_t>(row)].sourceLine; !markSourceLine(line).empty())
            m_source->SendScintilla(QsciScintilla::SCI_ENSUREVISIBLEENFORCEPOLICY, line - 1);
    });
}

const std::vector<ListingLine>& MachineCodeView::shownListing() const {
    static const std::vector<ListingLine> none;
    const int index = m_kernelList->currentIndex();
    return index >= 0 ? m_kernels.at(static_cast<std::size_t>(index)).code.listing : none;
}

std::vector<int> MachineCodeView::markSourceLine(int line) {
    std::vector<int> rows;
    for (int row = 0; const ListingLine& instruction : shownListing()) {
        if (line > 0 && instruction.sourceLine == line && isVisible())
            rows.push_back(row);
        ++row;
    }
    m_listing->tintLines(rows);
    if (m_source != nullptr)
        m_source->tintLines(rows.empty() ? std::vector<int>() : std::vector{line - 1});
    return rows;
}

void MachineCodeView::setKernels(const RunRequest& request, const std::string& file) {
    if (file == m_file && request.kernel == m_request.kernel && request.workload == m_request.workload &&
        request.settings == m_request.settings)
        return;
    m_request = request;
    m_file = file;
    outdate();
}

void MachineCodeView::outdate() {
    m_job.cancel();
    m_isOutdated = true;
    compile();
}

void MachineCodeView::showEvent(QShowEvent* /*event*/) {
    compile();
}

void MachineCodeView::compile() {
    if (!m_isOutdated || !isVisible())
        return;
    m_isOutdated = m_session.isRunning();
    showMessage(m_isOutdated ? tr("It will be compiled once the run has ended.") : tr("Compiling…"), false);
    if (m_isOutdated)
        return;
    m_job.start([this, request = m_request, name = m_targets->currentData().toString().toStdString(),
                 inventory = m_scanner.inventory()](const std::stop_token& stop) {
        Compilation made;
        try {
            const DeviceInfo target = chooseTarget(name, inventory);
            made = compileFor(target, pointsToCompile(request, catalogue(), target), catalogue(),
                              {request.kernel, true}, stop);
        } catch (const Error& error) {
            made.unavailable = error.text();
        }
        return [this, made] { display(made); };
    });
}

void MachineCodeView::showMessage(const QString& message, bool isTrouble) {
    m_figures->hide();
    m_note->setText(message);
    style()->polish(withRole(m_note, isTrouble ? "trouble" : "muted"));
    m_listing->clear();
    markSourceLine(0);
}

void MachineCodeView::display(Compilation made) {
    std::erase_if(made.kernels, [&](const CompiledKernel& kernel) {
        return made.unavailable || (!kernel.refusal && kernel.file != m_file);
    });
    const QString before = m_kernelList->currentText();
    {
        const QSignalBlocker quiet(m_kernelList);
        m_kernelList->clear();
        m_kernels = std::move(made.kernels);
        for (const CompiledKernel& kernel : m_kernels) {
            QStringList words{qs(kernel.point.variant), qs(nameOf(kernel.point.precision)), qs(kernel.name)};
            words.removeAll("");
            words.removeDuplicates();
            m_kernelList->addItem(words.join(" · "));
        }
        m_kernelList->setCurrentIndex(std::max(m_kernelList->findText(before), m_kernels.empty() ? -1 : 0));
        m_kernelList->setVisible(m_kernels.size() > 1);
    }
    if (made.unavailable)
        showMessage(translated(*made.unavailable), true);
    else if (m_kernels.empty())
        showMessage(tr("A run on that target does not use this file."), false);
    else
        showKernel();
}

void MachineCodeView::showKernel() {
    const CompiledKernel& kernel = m_kernels.at(static_cast<std::size_t>(m_kernelList->currentIndex()));
    if (kernel.refusal) {
        constexpr int longest = 600;
        const QString reason = translated(kernel.refusal->reason);
        showMessage(reason.section('\n', 0, 0).left(longest), kernel.status() == Status::Failed);
        m_listing->setText(reason.section('\n', 1)); // a compiler points at a column
        return;
    }
    showMessage(noteOn(kernel), false);
    m_figures->setText(figuresOf(kernel.code));
    m_figures->setVisible(!m_figures->text().isEmpty());
    m_listing->setText(qs(join(kernel.code.listing, "\n", &ListingLine::text)));
    m_listing->clearMarginText();
    for (int row = 0, shown = 0; const ListingLine& line : kernel.code.listing) {
        if (line.sourceLine > 0 && std::exchange(shown, line.sourceLine) != line.sourceLine)
            m_listing->setMarginText(row, QString::number(line.sourceLine), QsciScintilla::STYLE_LINENUMBER);
        ++row;
    }
    if (m_source != nullptr) {
        int row = 0;
        int column = 0;
        m_source->getCursorPosition(&row, &column);
        markSourceLine(row + 1);
    }
}

} // namespace lanescope
