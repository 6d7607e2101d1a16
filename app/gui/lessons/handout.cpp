#include "app/gui/lessons/handout.h"
#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/chart_export.h"
#include "kernels/catalogue.h"
#include <QBuffer>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace lanescope {

QString htmlOf(const QStringList& paragraphs) {
    QTextDocument document;
    document.setMarkdown(paragraphs.join("\n\n"),
                         {QTextDocument::MarkdownDialectCommonMark, QTextDocument::MarkdownNoHTML});
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat spaced;
        spaced.setBottomMargin(block.textList() == nullptr ? 12 : 4);
        QTextCursor(block).mergeBlockFormat(spaced);
    }
    QString body = document.toHtml().section("<body", 1).section('>', 1).section("</body>", 0, 0);
    // Qt writes out its default size, which would hold the text at that.
    return body.remove(QRegularExpression("<img [^>]*>| ?font-size:\\d+p[tx];"));
}

QString answersOf(const Run& run) {
    QStringList parts;
    for (const Result& result : run.results) {
        QStringList lines{titleOf(result.point, DeviceNames(run.devices))};
        for (const Text& sentence :
             result.reason() != nullptr ? std::vector{*result.reason()} : explainAnswer(result, catalogue()))
            lines << translated(sentence);
        parts << lines.join('\n');
    }
    return parts.join("\n\n");
}

QString handoutHtml(const LessonState& state) {
    const ExportTheme forPaper;
    const auto tagged = [](const char* tag, const QString& text, const char* attributes = "") {
        return QString("<%1%2>").arg(tag, attributes) + text.toHtmlEscaped() + QString("</%1>").arg(tag);
    };
    const QString title = lessonText(state.lesson.title);
    QString html = "<html><head>" + tagged("title", title) + "</head><body style=\"font-size: 13pt; color: #1a2130\">" +
                   tagged("h1", title) + tagged("p", state.provenance(), " style=\"color: #5c677a\"") +
                   htmlOf(Figures(&state.gpu).narrate(state.lesson.introduction));
    for (std::size_t i = 0; i < state.steps.size(); ++i) {
        const LessonStep& step = state.lesson.steps[i];
        const Figures figures = state.figuresAt(i);
        html += tagged("h2", lessonText(step.title), i > 0 ? " style=\"page-break-before: always\"" : "") +
                htmlOf(figures.narrate(step.question));
        for (std::size_t choice = 0; choice < step.predictions.size(); ++choice)
            html += tagged("div", (figures.firstTrue(step.predictions) == choice && state.steps[i].run ? "● " : "○ ") +
                                      lessonText(step.predictions[choice].text));
        html += tagged("pre", qs(step.command), " style=\"font-size: 10pt; white-space: pre-wrap\"");
        const std::optional<Run>& run = state.steps[i].run;
        if (!run)
            continue;
        if (QBuffer png;
            step.chart &&
            chartImage(buildChart(*step.chart, *run, {.timing = step.timing}), {{1760, 940}}).save(&png, "PNG"))
            html += "<p><img width=\"880\" src=\"data:image/png;base64," + png.data().toBase64() + "\"></p>";
        else
            html += tagged("p", answersOf(*run), " style=\"white-space: pre-wrap\"");
        html += htmlOf(state.explanationOf(i));
    }
    return html + "</body></html>";
}

} // namespace lanescope
