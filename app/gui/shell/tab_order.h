#pragma once

class QWidget;

namespace lanescope {

/// Makes Tab follow the layouts. Qt's own order is that of creation, which puts whatever was made later, such as a
/// device's check box, at the end of the window.
void orderTabStops(QWidget& window);

} // namespace lanescope
