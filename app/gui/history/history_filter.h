#pragma once

#include "core/store/history.h"
#include <QWidget>

class QComboBox;
class QLineEdit;

namespace lanescope {

/// The search field and the lists that narrow the history down.
class HistoryFilter : public QWidget {
    Q_OBJECT

public:
    HistoryFilter();

    bool lets(const HistoryEntry& entry) const;

signals:
    void changed();

private:
    QLineEdit* m_search;
    QComboBox* m_kind;
    QComboBox* m_period;
};

} // namespace lanescope
