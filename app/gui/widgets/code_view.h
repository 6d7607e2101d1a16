#pragma once

#include <Qsci/qsciscintilla.h>

namespace lanescope {

/// Kernel source, highlighted in the theme's colours, with line numbers.
class CodeView : public QsciScintilla {
    Q_OBJECT

public:
    explicit CodeView(const QString& accessibleName);

protected:
    void changeEvent(QEvent* event) override;

private:
    void applyColours();
};

} // namespace lanescope
