#pragma once

#include <Qsci/qsciscintilla.h>
#include <vector>

namespace lanescope {

/// Kernel source, highlighted in the theme's colours, with line numbers.
class CodeView : public QsciScintilla {
    Q_OBJECT

public:
    explicit CodeView(const QString& accessibleName);

    /// Gives these lines a tinted background, and takes it from all others. They count from 0.
    void tintLines(const std::vector<int>& lines);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void applyColours();
};

} // namespace lanescope
