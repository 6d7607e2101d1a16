#pragma once

#include "app/gui/widgets/code_view.h"
#include "core/tasks/examination.h"

namespace lanescope {

/// A CodeView that can be typed in, and shows messages under the lines that they are about.
class KernelEditor : public CodeView {
    Q_OBJECT

public:
    KernelEditor();

    /// In place of those that it has.
    void setMarks(const std::vector<Diagnostic>& marks);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    /// Ctrl+Tab leaves the editor, since Tab indents.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showMarks();

    std::vector<Diagnostic> m_marks;
};

} // namespace lanescope
