#pragma once

#include "app/gui/widgets/page.h"

class QGridLayout;
class QLineEdit;
class QPushButton;

namespace lanescope {

class ChartCard;
class CheckupPane;
class TableView;
class Tabs;

/// The machine's devices, their properties, the quick tour and the check-up.
class DevicesPage : public Page {
    Q_OBJECT

public:
    explicit DevicesPage(const Services& services);
    void run() override;

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* buildProperties();
    void checkUp();
    void showCards();
    /// From a new row on. `host` is empty for this machine.
    void addCardsOf(const std::string& host, int& row);
    void showProperties();
    void showHeadline();
    int cardsPerRow() const;

    QPushButton* m_tour;
    QPushButton* m_checkup;
    QGridLayout* m_cards;
    int m_cardsPerRow = 0;
    QColor m_cardsTheme; ///< the text colour that they were made under
    QLineEdit* m_search = nullptr;
    TableView* m_properties = nullptr;
    QLabel* m_doctor = nullptr;
    CheckupPane* m_checkupPane = nullptr;
    Tabs* m_tabs = nullptr;
    ChartCard* m_summary;
};

} // namespace lanescope
