#pragma once

#include "core/model/workload.h"
#include <QComboBox>

class QListWidget;

namespace lanescope {

/// A list of workloads, which opens grouped by topic under a search field. An item's data is the workload's id.
class WorkloadPicker : public QComboBox {
    Q_OBJECT

public:
    explicit WorkloadPicker(std::vector<const WorkloadSpec*> workloads);

    const WorkloadSpec& workload() const { return *m_workloads.at(static_cast<std::size_t>(currentIndex())); }
    void showPopup() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listMatches(const QString& search);
    void choose();

    std::vector<const WorkloadSpec*> m_workloads;
    QWidget* m_popup;
    QLineEdit* m_search;
    QListWidget* m_matches;
};

} // namespace lanescope
