#pragma once

#include "app/gui/widgets/page.h"
#include "core/store/history.h"
#include <thread>

class QLineEdit;
class QPushButton;

namespace lanescope {

class HistoryFilter;
class SelectionPane;
class TableView;

/// Every run that has been kept, and any files that the user has added to compare them with.
class HistoryPage : public Page {
    Q_OBJECT

public:
    explicit HistoryPage(const Services& services);

    /// They stay where they are, and are listed until the window closes.
    void addFiles(const std::vector<std::string>& files);

signals:
    void openRequested(const std::vector<std::string>& files);
    void repeatRequested(const lanescope::Plan& plan);

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    QLayout* buildActions();
    void reload();
    std::vector<HistoryEntry> selected() const;
    void showSelection();
    void open();
    void rename();
    void remove();

    std::vector<HistoryEntry> m_entries;
    std::vector<HistoryEntry> m_listed; ///< those that the filter lets through
    std::vector<std::string> m_added;
    HistoryFilter* m_filter;
    TableView* m_runs;
    QPushButton* m_open = nullptr;
    QPushButton* m_repeat = nullptr;
    QPushButton* m_delete = nullptr;
    QLineEdit* m_name = nullptr;
    SelectionPane* m_selection;
    std::jthread m_reader;
};

} // namespace lanescope
