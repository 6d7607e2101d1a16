#pragma once

#include "core/run/planning.h"
#include <QFrame>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace lanescope {

class CheckList;
class DeviceScanner;
class ParamFields;
class RunSession;
class WorkloadPicker;

/// Where a run is chosen. Its controls come from the workload's description, and it reads them through the same
/// functions as the CLI's arguments. It remembers each workload's fields, and the workload that ran last.
class PlanForm : public QFrame {
    Q_OBJECT

public:
    /// `name` is the group of settings in which it remembers.
    PlanForm(QString name, std::vector<const WorkloadSpec*> workloads, const DeviceScanner& scanner,
             RunSession& session);
    ~PlanForm() override;

    bool offers(std::string_view workload) const;
    /// Changes nothing if it is chosen already, or is not offered.
    void chooseWorkload(std::string_view id);

    /// Shows a request that is known to be valid. Empty fields show as their defaults.
    void setRequest(const RunRequest& request);
    void run();
    /// Shows the button that queues a run.
    void offerQueue();
    void addToQueue();
    void searchWorkloads();
    const WorkloadSpec& workload() const;
    /// Throws a UsageError.
    Plan plan() const;

signals:
    /// The fields have changed, and are valid.
    void planChanged(const lanescope::Plan& plan);
    void runRequested(const lanescope::Plan& plan);
    void queueRequested(const lanescope::RunRequest& request);
    void workloadChanged();

protected:
    void changeEvent(QEvent* event) override;

private:
    RunRequest request() const;

    QWidget* buildFields();
    QWidget* buildMoreSettings();
    QLayout* buildSplitSwitch();
    QLayout* buildSizePresets();
    ParamFields* makeParamFields();
    QLineEdit* makeField(const QString& name, const QString& title, const QString& placeholder);
    void changeWorkload();
    void showWorkload();
    void remember();
    void showDevices();
    void validate();
    void tune();
    void restore();

    QString m_name;
    const DeviceScanner& m_scanner;
    RunSession& m_session;
    std::string m_wantedDevices; ///< kept apart from the boxes, which come later than the choice
    bool m_devicesEdited = false;

    const WorkloadSpec* m_shown = nullptr; ///< the workload that the fields are of
    RunRequest m_untouched;                ///< what they came to when they were filled in

    WorkloadPicker* m_workload;
    QLabel* m_purpose = nullptr;
    CheckList* m_devices = nullptr;
    QCheckBox* m_split = nullptr;
    QCheckBox* m_equalShares = nullptr;
    QPushButton* m_source = nullptr;
    QPushButton* m_classic = nullptr;
    QLabel* m_precisionsTitle = nullptr;
    QLabel* m_variantsTitle = nullptr;
    CheckList* m_variants = nullptr;
    CheckList* m_precisions = nullptr;
    QLabel* m_sizesTitle = nullptr;
    QLineEdit* m_sizes = nullptr;
    ParamFields* m_params = nullptr;
    ParamFields* m_cpuParams = nullptr;
    QCheckBox* m_together = nullptr;
    QPushButton* m_more = nullptr;
    QCheckBox* m_cold = nullptr;
    QCheckBox* m_untuned = nullptr;
    QLineEdit* m_budget = nullptr;
    QLineEdit* m_limit = nullptr;
    QLineEdit* m_seed = nullptr;
    QLabel* m_note;
    QPushButton* m_run;
    QPushButton* m_queue;
    QPushButton* m_tune;
    QPushButton* m_stop;
};

} // namespace lanescope
