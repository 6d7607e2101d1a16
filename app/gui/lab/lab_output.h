#pragma once

#include "core/model/result.h"
#include "core/tasks/examination.h"
#include <QFrame>
#include <map>

namespace lanescope {

class Banner;
class ChartCard;
class CodeView;
class MachineCodeView;
class TableView;
class Tabs;

/// What came of the Kernel lab's kernel: its results or buffers, its findings, what it printed, and what it becomes.
class LabOutput : public QFrame {
    Q_OBJECT

public:
    LabOutput(Banner& banner, MachineCodeView* machineCode);

    MachineCodeView& machineCode() const { return *m_machineCode; }

    void display(const Run& run);
    void display(const Examination& examination);
    /// The tab on which such a run's answer appears.
    void turnTo(Purpose purpose);

signals:
    void lineChosen(int line);

private:
    enum Tab { Results, Findings, Compiled, Printed, Translations, OpenCl, Cuda, Glsl, Ptx };

    void showText();

    Tabs* m_tabs;
    Tabs* m_languages;
    ChartCard* m_chart;
    TableView* m_results;
    TableView* m_buffers;
    TableView* m_findings;
    MachineCodeView* m_machineCode;
    CodeView* m_text;
    std::map<int, QString> m_texts; ///< by Tab
    std::vector<Finding> m_shownFindings;
};

} // namespace lanescope
