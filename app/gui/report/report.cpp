#include "app/gui/report/report.h"
#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/chart_export.h"
#include "app/gui/charts/chart_list.h"
#include "app/gui/tables/tables.h"
#include "core/analysis/health.h"
#include "core/analysis/verdict.h"
#include "core/model/sizes.h"
#include "core/platform/files.h"
#include "kernels/catalogue.h"
#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QImage>
#include <QPdfWriter>
#include <QTextDocument>
#include <algorithm>
#include <utility>

namespace lanescope {
namespace {

/// Kept to the HTML that QTextDocument lays out too, so that the PDF is the same page.
class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    explicit Report(const Run& run) : m_run(run) {}

    QString html() {
        const LightTheme forPaper;
        m_html = "<!DOCTYPE html><html><head><meta charset=\"utf-8\"><title>" + tr("Lanescope report").toHtmlEscaped() +
                 "</title><style>"
                 "body { font-family: Inter, sans-serif; font-size: 11pt; color: #1a2130; max-width: 900px; margin: "
                 "auto; padding: 1em; }"
                 "table { border-collapse: collapse; font-size: 9pt; } th { color: #5c677a; border-bottom: 1px solid "
                 "#c2c9d4; }"
                 ".short { white-space: nowrap; } td, th { padding: 3px 6px; } img { max-width: 100%; height: auto; "
                 "}</style></head><body>\n";
        add("h1", tr("Lanescope report"));
        addMachine();
        for (const std::string& workload : workloadsIn(m_run))
            addWorkload(workload);
        addMethod();
        return m_html + "</body></html>\n";
    }

private:
    /// All text goes through here, and so stays text.
    void add(const char* tag, const QString& text, const char* attributes = "") {
        m_html += QString("<%1%2>").arg(tag, attributes) + text.toHtmlEscaped() + QString("</%1>\n").arg(tag);
    }

    /// A long one goes in parts, since the time that Qt takes to print a table grows faster than its rows.
    void addTable(const TableModel& table) {
        const int mostRows = table.rowCount() <= 200 ? 200 : 40;
        for (int first = 0; first == 0 || first < table.rowCount(); first += mostRows)
            addRows(table, first, std::min(first + mostRows, table.rowCount()));
    }

    void addRows(const TableModel& table, int first, int end) {
        constexpr qsizetype longestUnwrapped = 16;
        m_html += "<table width=\"100%\" cellspacing=\"0\">";
        for (int row = -1; row < end; row = row < 0 ? first : row + 1) { // -1 is the header
            m_html += row < 0 ? "<thead><tr>" : row % 2 == 1 ? "<tr bgcolor=\"#f3f5f8\">" : "<tr>";
            for (int column = 0; column < table.columnCount(); ++column) {
                const bool numeric =
                    (table.headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt() & Qt::AlignRight) != 0;
                const QVariant text = row < 0 ? table.headerData(column, Qt::Horizontal, Qt::DisplayRole)
                                              : table.index(row, column).data();
                add(row < 0 ? "th" : "td", text.toString(),
                    numeric                                      ? " align=\"right\" class=\"short\""
                    : text.toString().size() <= longestUnwrapped ? " align=\"left\" class=\"short\""
                                                                 : " align=\"left\"");
            }
            m_html += row < 0 ? "</tr></thead>\n" : "</tr>\n";
        }
        m_html += "</table>\n";
    }

    void addChart(const Chart& chart) {
        if (chart.panels.empty())
            return;
        QBuffer png;
        chartImage(chart, {1760, 940}).save(&png, "PNG");
        m_html += "<p><img width=\"880\" alt=\"" + chart.title.toHtmlEscaped() + "\" src=\"data:image/png;base64," +
                  png.data().toBase64() + "\"></p>\n";
    }

    void addMachine() {
        const auto describe = [](const Machine& machine) {
            QStringList facts{qs(machine.host), qs(machine.processor), qs(machine.system)};
            facts.removeAll(QString());
            return facts.join(" · ");
        };
        QStringList machines{describe(m_run.machine)};
        for (const auto& [device, machine] : m_run.otherMachines)
            machines << describe(machine);
        machines.removeDuplicates();
        QStringList facts{machines.takeFirst(), qs(m_run.started)};
        if (!m_run.app.empty())
            facts << tr("Lanescope %1").arg(qs(m_run.app));
        facts.removeAll(QString());
        add("h2", tr("Machine"));
        add("p", facts.join(" · "));
        for (const QString& other : machines)
            add("p", other);
        TableModel devices;
        showDevices(devices, m_run.devices);
        addTable(devices);
        for (const DeviceInfo& device : m_run.devices)
            if (const Health health = healthOf(device); health.state != Health::NoReference)
                add("p", tr("%1 is %2. %3").arg(qs(device.id), titleOf(health.state), translated(health.explanation)));
        if (m_run.purpose == Purpose::Tour)
            addChart(buildChart(summaryChart, m_run, {}));
    }

    void addWorkload(const std::string& workload) {
        const ChartOptions options{.workload = workload};
        const WorkloadSpec* spec = findWorkload(catalogue(), workload);

        add("h2", workloadTitle(workload));
        if (spec != nullptr)
            add("p", translated(spec->purpose));
        if (const auto headline = Speedups(m_run, {}, TimeBase::Kernel).headline(workload))
            add("h3", translated(*headline));
        for (const ChartSpec* chart : spec != nullptr && spec->recordsOrder
                                          ? std::vector{&orderChart, &unitsChart}
                                          : suitableCharts(m_run, workload, Rank::Headline, Rank::Explanation))
            addChart(buildChart(*chart, m_run, options));

        Run own = m_run;
        std::erase_if(own.results, [&](const Result& result) { return result.point.workload != workload; });
        TableModel table;
        showResults(table, own, {}, TimeBase::Kernel);
        addTable(table);
        showAnswers(table, own);
        if (table.rowCount() > 0) {
            add("h3", tr("Answers"));
            addTable(table);
        }
        addVerdicts(workload);
    }

    void addVerdicts(const std::string& workload) {
        const Verdicts verdicts(m_run, TimeBase::Kernel);
        bool begun = false;
        for (const Series& series : seriesOf(m_run, workload)) {
            const auto last =
                std::find_if(series.results.rbegin(), series.results.rend(), std::mem_fn(&Result::timing));
            if (last == series.results.rend() || !(*last)->verdict)
                continue;
            if (!std::exchange(begun, true))
                add("h3", tr("Verdicts, at each series' largest size"));
            add("p", tr("%1: %2. %3")
                         .arg(titleOf((*last)->point), titleOf(verdicts.of(**last).code),
                              translated(verdicts.of(**last).sentences)));
        }
    }

    void addMethod() {
        add("h2", tr("Method"));
        add("p",
            tr("Inputs are seeded random numbers. Each output was compared with a reference before and after sampling, "
               "and only one that "
               "passed both has a time. Kernel time is the median of warm runs, with the data already on the device, "
               "by the device's own "
               "timestamps; bands show the quartiles. Total time adds the upload and download, on the host's clock."));
        add("p", tr("Speed-ups are against the CPU's fastest variant. Limits were measured on each device with our own "
                    "kernels. A software "
                    "device runs on the CPU's cores, and says nothing about a GPU."));
    }

    const Run& m_run;
    QString m_html;
};

} // namespace

QString reportHtml(const Run& run) {
    return Report(run).html();
}

void requireReportFormat(const QString& file) {
    if (!QStringList{"html", "pdf"}.contains(QFileInfo(file).suffix().toLower()))
        throw UsageError(
            Text(LS_TEXT("Core", "The name \"%1\" does not say which format to write. End it in one of: %2."),
                 file.toStdString(), "html, pdf"));
}

void writeReport(const Run& run, const QString& file) {
    requireReportFormat(file);
    const QString html = reportHtml(run);
    writeOutput(file.toStdString(), file.endsWith("pdf", Qt::CaseInsensitive) ? pdfOf(html) : html.toStdString());
}

std::string pdfOf(const QString& html) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    {
        const LightTheme forPaper;
        QPdfWriter pdf(&bytes);
        pdf.setCreator("Lanescope");
        pdf.setResolution(96);
        pdf.setPageSize(QPageSize::A4);
        pdf.setPageMargins({14, 14, 14, 14}, QPageLayout::Millimeter);
        QTextDocument document;
        QFont font = document.defaultFont();
        font.setStyleStrategy(QFont::PreferNoShaping); // for the reason that CopyableText gives
        document.setDefaultFont(font);
        document.setHtml(html);
        pdf.setTitle(document.metaInformation(QTextDocument::DocumentTitle));
        constexpr double pageWidth = 940; // in the page's own pixels, which printing scales to the paper
        document.setPageSize(QSizeF(pageWidth, pageWidth * pdf.height() / pdf.width()));
        document.print(&pdf);
    }
    return bytes.data().toStdString();
}

} // namespace lanescope
