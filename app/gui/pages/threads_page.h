#pragma once

#include "app/gui/pages/page.h"

namespace lanescope {

class ChartCard;

/// The order in which threads really ran, one launch beside another.
class ThreadsPage : public Page {
    Q_OBJECT

public:
    explicit ThreadsPage(const Services& services);

protected:
    void refresh() override;

private:
    ChartCard* m_order;
    ChartCard* m_map;
};

} // namespace lanescope
