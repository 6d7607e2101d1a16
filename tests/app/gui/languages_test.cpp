// The translations are whole and current, and every page holds them.
#include "app/gui/base/language.h"
#include "app/gui/base/wording.h"
#include "app/gui/lessons/figures.h"
#include "app/gui/lessons/lessons_page.h"
#include "tests/support/window_driver.h"
#include <QScrollBar>
#include <QXmlStreamReader>
#include <algorithm>
#include <ranges>

using namespace lanescope;
using namespace lanescope::test;

namespace {

struct Message {
    QString source;
    QStringList forms;
    bool finished = true;
};

std::vector<Message> messagesIn(const QString& path) {
    QFile file(path);
    std::vector<Message> messages;
    for (QXmlStreamReader xml(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()); !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
            messages.push_back({xml.readElementText()});
        } else if (xml.isStartElement() && xml.name() == u"translation") {
            messages.back().finished = !xml.attributes().hasAttribute("type");
            while (xml.readNext() != QXmlStreamReader::EndElement || xml.name() != u"translation")
                if (xml.isCharacters() && !xml.isWhitespace())
                    messages.back().forms << xml.text().toString();
        }
    }
    return messages;
}

QSet<QString> placesIn(const QString& text) {
    QSet<QString> places;
    for (const QRegularExpressionMatch& match : QRegularExpression("%[1-9n]|\\{[\\w-]+\\}").globalMatch(text))
        places << match.captured();
    return places;
}

QString fileOf(UiLanguage language) {
    return sourceFile("translations/lanescope_" + qs(nameOf(language)) + ".ts");
}

} // namespace

class LanguagesTest : public QObject, WindowDriver {
    Q_OBJECT

    /// What is cut short, is still English, or cannot be reached by keyboard.
    QStringList flawsOnThePage(const QSet<QString>& english) const {
        QStringList flaws;
        for (const QWidget* widget : window().findChildren<QWidget*>()) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            const QString text = widget->property("text").toString().trimmed();
            if (!widget->isVisible() || text.isEmpty() || (label == nullptr && button == nullptr))
                continue;
            const bool mayShrink = label != nullptr && (label->wordWrap() || label->inherits("lanescope::ElidedLabel"));
            const int beyond = widget->mapTo(&window(), widget->rect().topRight()).x() - window().width();
            if ((!mayShrink && widget->sizeHint().width() > widget->width() + 4) || beyond > 0 ||
                (!widget->visibleRegion().isEmpty() &&
                 widget->visibleRegion().boundingRect().width() < widget->width()))
                flaws << "clipped: " + text;
            if (english.contains(text))
                flaws << "English: " + text;
            if (button != nullptr && (button->focusPolicy() & Qt::TabFocus) == 0 && button->group() == nullptr &&
                !button->autoExclusive())
                flaws << "no focus: " + text;
            if (!std::ranges::all_of(text.toUcs4(),
                                     [&](char32_t c) { return c < ' ' || widget->fontMetrics().inFontUcs4(c); }))
                flaws << "no glyph: " + text;
        }
        return flaws;
    }

    static void addLanguages() {
        QTest::addColumn<int>("index");
        for (const UiLanguage language : allValues<UiLanguage>())
            if (language != UiLanguage::English)
                QTest::newRow(std::string(nameOf(language)).c_str()) << static_cast<int>(language);
    }

private slots:
    void cleanup() {
        close();
        applyLanguage(UiLanguage::English);
    }

    void noStringIsUntranslatedOrStale_data() { addLanguages(); }

    void noStringIsUntranslatedOrStale() {
        QFETCH(const int, index);
        const auto language = static_cast<UiLanguage>(index);
        const QString fresh = pathOf(std::string(nameOf(language)).c_str()) + ".ts";
        QVERIFY(QFile::copy(fileOf(language), fresh));
        QCOMPARE(execute({sourceFile("translations/update.sh"), qEnvironmentVariable("LUPDATE"), fresh}).status, 0);
        const std::vector<Message> messages = messagesIn(fresh);
        for (const Message& message : messages) {
            QVERIFY2(message.finished && !message.forms.empty(), qPrintable("untranslated: " + message.source));
            QVERIFY2(placesIn(message.forms.join(' ')) == placesIn(message.source),
                     qPrintable("other arguments: " + message.source));
        }
        QVERIFY2(messages.size() == messagesIn(fileOf(language)).size(), "some are stale: run ./dev translations");

        applyLanguage(language);
        for (const Lesson& lesson : builtInLessons())
            for (const LessonStep& step : lesson.steps)
                for (const Passage& passage : step.explanation)
                    QVERIFY2(lessonText(passage.text) != qs(passage.text), passage.text.c_str());
    }

    void numbersAndPluralsAreLocal() {
        applyLanguage(UiLanguage::Russian);
        QCOMPARE(quantity(0.0172, Unit::Seconds), "17,2 мс");
        QCOMPARE(translated(Text("%1 \"%2\" %3", "1.5 GiB", "1.5", Text("%1", "2.5×"))), "1,5 ГиБ \"1.5\" 2,5×");
        for (const auto& [count, form] : {std::pair("1", "a"), {"3", "b"}, {"11", "c"}, {"21", "a"}, {"1024", "b"}})
            QCOMPARE(withPlurals("[[2|a|b|c]]", {"5", count}), form);
    }

    void theSystemsLanguageIsFollowed() {
        const auto chartIn = [&](const char* locale) {
            execute({program("lanescope"), "chart", dataFile("version-1.jsonl"), "--chart", "time", "--output",
                     pathOf("chart.svg")},
                    {QString("LC_ALL=") + locale, "LANGUAGE=", "XDG_CONFIG_HOME=" + pathOf("none")});
            return QString(saved("chart.svg"));
        };
        QVERIFY(chartIn("ru_RU.UTF-8").contains("мкс"));
        QVERIFY(chartIn("de_DE.UTF-8").contains("Matrix multiply"));
    }

    void everyPageHoldsEveryLanguage_data() {
        addLanguages();
        QTest::newRow("en") << 0;
    }

    void everyPageHoldsEveryLanguage() {
        QFETCH(const int, index);
        QSet<QString> english;
        QSet<QString> kept;
        for (const Message& message : messagesIn(fileOf(static_cast<UiLanguage>(index)))) {
            english << message.source;
            kept << message.forms.value(0);
        }
        openAfresh();
        window().showRun({madeUpRun()});
        choose(titleOf(static_cast<UiLanguage>(index)));
        QTRY_COMPARE(static_cast<int>(currentLanguage()), index);
        QTest::qWait(50);
        QCOMPARE(table("results").rowCount(), 6); // the run outlasts the change
        QStringList flaws;
        const auto look = [&](QSize size) {
            QTest::qWait(60);
            QCOMPARE(window().size(), size);
            flaws << flawsOnThePage(english - kept);
        };
        // A laptop at scale 2, less a title bar; a projector; and the usual size.
        for (const QSize size : {QSize(960, 500), QSize(1024, 768), QSize(1280, 720)}) {
            window().resize(size);
            for (const std::string_view id : pageSpecs() | std::views::transform(&PageSpec::id)) {
                window().showPage(id);
                look(size);
            }
            window().showPage("benchmark");
            find<TableView>("results").select(1);
            for (const char* pane : {"showDetails", "showQueue"}) {
                click(pane);
                look(size);
                QCOMPARE(find<TableView>("results").horizontalScrollBar()->maximum(), 0);
            }
            click("showQueue");
        }
        click("moreSettings");
        auto& workloads = find<QComboBox>("workload");
        for (int row = 0; row < workloads.count(); ++row) {
            workloads.setCurrentIndex(row);
            QTest::qWait(5);
            flaws << flawsOnThePage({}); // the names of variants stay English
        }
        flaws.removeDuplicates();
        QVERIFY2(flaws.empty(), qPrintable(flaws.join('\n')));
    }
};

QTEST_MAIN(LanguagesTest)
#include "languages_test.moc"
