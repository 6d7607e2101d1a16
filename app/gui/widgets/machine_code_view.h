#pragma once

#include "app/gui/session/latest_job.h"
#include "core/run/planning.h"
#include "core/tasks/compilation.h"
#include <QWidget>

class QComboBox;
class QLabel;

namespace lanescope {

class CodeView;
class DeviceScanner;
class RunSession;

/// What a GPU's compiler makes of one file: a list of targets, the figures and the listing. It compiles only while it
/// can be seen and nothing is being measured.
class MachineCodeView : public QWidget {
    Q_OBJECT

public:
    MachineCodeView(const DeviceScanner& scanner, const RunSession& session);

    /// Those of the request's kernels that are in `file`.
    void setKernels(const RunRequest& request, const std::string& file);
    /// A line of `source` that has the cursor then marks its instructions, and an instruction its line.
    void linkTo(CodeView& source);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listTargets();
    void outdate();
    void compile();
    void display(Compilation made);
    void showKernel();
    void showMessage(const QString& message, bool isTrouble);
    const std::vector<ListingLine>& shownListing() const;
    /// Returns the rows of the listing that it has marked.
    std::vector<int> markSourceLine(int line);

    const DeviceScanner& m_scanner;
    const RunSession& m_session;
    RunRequest m_request;
    std::string m_file;
    bool m_isOutdated = false;
    std::vector<CompiledKernel> m_kernels;
    CodeView* m_source = nullptr;

    QComboBox* m_targets;
    QComboBox* m_kernelList;
    QLabel* m_figures;
    QLabel* m_note;
    CodeView* m_listing;
    LatestJob m_job;
};

} // namespace lanescope
