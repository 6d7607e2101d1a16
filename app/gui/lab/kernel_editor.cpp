#include "app/gui/lab/kernel_editor.h"
#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include <QKeyEvent>
#include <Qsci/qscilexer.h>
#include <Qsci/qscistyle.h>
#include <algorithm>
#include <array>
#include <map>

namespace lanescope {
namespace {

enum MarkKind { ErrorMark, NoteMark };

} // namespace

KernelEditor::KernelEditor() : CodeView(tr("Your kernel")) {
    setObjectName("editor");
    setAutoIndent(true);
    setIndentationsUseTabs(false);
    setTabWidth(4);
    setBackspaceUnindents(true);
    setWrapMode(WrapWord);
    setWrapIndentMode(WrapIndentIndented);
    setAnnotationDisplay(AnnotationBoxed);
    markerDefine(Circle, ErrorMark);
    markerDefine(Circle, NoteMark);
}

void KernelEditor::setMarks(const std::vector<Diagnostic>& marks) {
    m_marks = marks;
    showMarks();
}

void KernelEditor::showMarks() {
    constexpr int firstFreeStyle = 200;
    const Theme& theme = Theme::current();
    const QFont font =
        lexer()->defaultFont(); // the widget's own is sized in pixels, which the editor takes for no size
    const std::array styles{QsciStyle(firstFreeStyle, {}, theme.trouble, theme.troubleTint, font),
                            QsciStyle(firstFreeStyle + 1, {}, theme.link, theme.tint, font)};
    clearAnnotations();
    for (const MarkKind kind : {ErrorMark, NoteMark}) {
        markerDeleteAll(kind);
        setMarkerBackgroundColor(styles[kind].color(), kind);
        setMarkerForegroundColor(styles[kind].color(), kind);
    }

    const int room = viewport()->width() - marginWidth(0) - marginWidth(1);
    const qsizetype longestLine = std::max(20, room / QFontMetrics(font).horizontalAdvance('0') - 12); // less an indent
    std::map<int, std::pair<QStringList, MarkKind>> byLine;
    for (const Diagnostic& mark : m_marks) {
        auto& [rows, kind] = byLine[std::clamp(mark.line, 1, lines()) - 1];
        kind = mark.isError ? ErrorMark : NoteMark;
        rows << QString();
        for (const QString& word : qs(mark.message).simplified().split(' ')) { // annotations do not wrap by themselves
            if (!rows.back().isEmpty() && rows.back().size() + word.size() > longestLine)
                rows << QString();
            rows.back() += ' ' + word;
        }
    }
    for (const auto& [line, marks] : byLine) {
        markerAdd(line, marks.second);
        annotate(line, marks.first.join(" \n") + ' ', styles[marks.second]);
    }
}

void KernelEditor::changeEvent(QEvent* event) {
    CodeView::changeEvent(event);
    if (event->type() == QEvent::StyleChange)
        showMarks();
}

void KernelEditor::resizeEvent(QResizeEvent* event) {
    CodeView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width() && !m_marks.empty())
        showMarks();
}

void KernelEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Tab && event->modifiers() == Qt::ControlModifier)
        QWidget::focusNextPrevChild(true); // NOLINT(bugprone-parent-virtual-call): the editor's own refuses
    else
        CodeView::keyPressEvent(event);
}

} // namespace lanescope
