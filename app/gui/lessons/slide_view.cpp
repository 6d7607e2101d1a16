#include "app/gui/lessons/slide_view.h"
#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/plots/chart_canvas.h"
#include "app/gui/lessons/handout.h"
#include "app/gui/widgets/chart_card.h"
#include "app/gui/widgets/parts.h"
#include "kernels/exercises/exercises.h"
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QWidget>
#include <algorithm>

namespace lanescope {
namespace {

enum Evidence { LiveChart, LargeChart, Answers };

QLabel* makeProse(const char* name) {
    QLabel* label = makeWrappedLabel({}, "prose");
    label->setObjectName(name);
    label->setTextFormat(Qt::RichText);
    label->setTextInteractionFlags(Qt::NoTextInteraction);
    return label;
}

} // namespace

SlideView::SlideView(Banner& banner)
    : m_title(makeWrappedLabel({}, "slideTitle")),
      m_words(makeProse("words")),
      m_predictions(makeLayout<QVBoxLayout>(nullptr, {}, 6)),
      m_explanation(makeProse("explanation")),
      m_exercise(makeButton({}, "lessonExercise", "link")),
      m_evidence(new QStackedWidget),
      m_chart(new ChartCard(new QWidget, banner)),
      m_picture(new QLabel),
      m_answers(makeWrappedLabel({}, "prose")) {
    auto* words = new QWidget;
    auto* column = makeLayout<QVBoxLayout>(words, {18, 14, 18, 14}, 10);
    column->addWidget(m_title);
    column->addWidget(m_words);
    column->addLayout(m_predictions);
    column->addWidget(m_explanation);
    column->addWidget(m_exercise, 0, Qt::AlignLeft);
    column->addStretch();
    const auto onCard = [](QWidget* content) {
        auto* card = withRole(new QFrame, "card");
        makeLayout<QVBoxLayout>(card, {2, 2, 2, 2}, 0)->addWidget(content);
        return card;
    };

    m_chart->setObjectName("lessonChart");
    m_answers->setObjectName("lessonAnswers");
    m_answers->setAlignment(Qt::AlignTop);
    m_answers->setMargin(16);
    m_picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_picture->setAlignment(Qt::AlignCenter);
    m_evidence->addWidget(m_chart);
    m_evidence->addWidget(onCard(m_picture));
    m_evidence->addWidget(onCard(makeScroller(m_answers)));

    auto* row = makeLayout<QHBoxLayout>(this, {}, 10);
    for (const auto& [half, share] : {std::pair<QWidget*, int>(onCard(makeScroller(words)), 4), {m_evidence, 5}}) {
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        row->addWidget(half, share);
    }
    connect(m_exercise, &QPushButton::clicked, this, [this] { emit exerciseChosen(m_exerciseId); });
}

void SlideView::display(const LessonState& state, const Run* live) {
    clearLayout(*m_predictions);
    m_explanation->hide();
    m_exercise->hide();
    m_words->setVisible(!state.explains() || live != nullptr);
    m_evidence->setVisible(state.slide == 0 || state.explains());
    m_hasChart = false;
    if (state.slide == 0) {
        m_title->setText(lessonText(state.lesson.title));
        m_words->setText(htmlOf(Figures(&state.gpu).narrate(state.lesson.introduction)));
        QStringList outline{tr("What this lesson will run:")};
        for (const LessonStep& step : state.lesson.steps)
            outline
                << QString("%1. %2\n%3").arg(QString::number(outline.size()), lessonText(step.title), qs(step.command));
        m_answers->setText(outline.join("\n\n"));
        enlarge();
        return;
    }

    const std::size_t index = state.stepIndex();
    const LessonStep& step = state.lesson.steps[index];
    const bool settled = state.explains() && live == nullptr;
    m_title->setText(lessonText(step.title));
    m_words->setText(htmlOf(state.figuresAt(index).narrate(step.question)));
    showPredictions(state, settled);
    if (state.explains())
        showEvidence(step, live != nullptr ? *live : state.steps[index].run.value());
    if (settled) {
        m_explanation->setText(htmlOf(state.explanationOf(index)));
        m_explanation->show();
    }
    if (const auto exercise = std::ranges::find(exercises(), step.exercise, &Exercise::id);
        settled && exercise != exercises().end()) {
        m_exerciseId = exercise->id;
        m_exercise->setText(tr("Exercise: %1").arg(translated(exercise->title)));
        m_exercise->show();
    }
    enlarge();
}

void SlideView::showPredictions(const LessonState& state, bool settled) {
    const std::size_t index = state.stepIndex();
    const std::vector<Passage>& predictions = state.lesson.steps[index].predictions;
    const std::optional<std::size_t> chosen = state.steps[index].prediction;
    const std::size_t none = predictions.size();
    const std::size_t right = settled ? state.figuresAt(index).firstTrue(predictions).value_or(none) : none;
    for (std::size_t i = 0; i < predictions.size(); ++i) {
        const QString text = lessonText(predictions[i].text);
        if (!state.explains()) {
            QPushButton* button = makeButton(QString("%1    %2").arg(i + 1).arg(QString(text).replace('&', "&&")),
                                             QString("prediction%1").arg(i + 1), "prediction");
            button->setCheckable(true);
            button->setAutoExclusive(true);
            button->setChecked(chosen == i);
            connect(button, &QPushButton::clicked, this, [this, i] { emit predicted(i); });
            m_predictions->addWidget(button);
        } else if (chosen == i || right == i) {
            const QString pattern = right != i    ? tr("Predicted: %1")
                                    : chosen == i ? tr("As predicted: %1")
                                                  : tr("Measured: %1");
            m_predictions->addWidget(makeWrappedLabel(pattern.arg(text), right == i ? "outcome" : "guess"));
        }
    }
    orderTabsByLayout(*parentWidget());
}

void SlideView::showEvidence(const LessonStep& step, const Run& run) {
    m_hasChart = step.chart != nullptr;
    if (m_hasChart)
        m_chart->setChart(buildChart(*step.chart, run, {.timing = step.timing}));
    else
        m_answers->setText(answersOf(run));
}

void SlideView::setLarge(bool large) {
    m_large = large;
    enlarge();
}

void SlideView::enlarge() {
    const int pixels =
        scaled(m_large ? std::max(17, std::min(height() / (m_evidence->isHidden() ? 20 : 31), width() / 50))
               : m_evidence->isHidden() ? 19
                                        : 15);
    if (const QString sheet = QString("QLabel, QPushButton[role=prediction] { font-size: %1px; } "
                                      "QLabel[role=slideTitle] { font-size: %2px; }")
                                  .arg(pixels)
                                  .arg(pixels * 4 / 3);
        sheet != styleSheet())
        setStyleSheet(sheet);
    m_evidence->setCurrentIndex(!m_hasChart ? Answers : m_large ? LargeChart : LiveChart);
    if (!m_hasChart || !m_large)
        return;
    layout()->activate();
    const QSize room = m_evidence->size().shrunkBy({8, 8, 8, 8}).expandedTo({100, 100});
    const double scale = pixels / (14 * Theme::current().textScale);
    QPixmap picture(room * devicePixelRatioF());
    ChartCanvas::paint(m_chart->view().chart(), picture,
                       QSize(qCeil(room.width() / scale), qCeil(room.height() / scale)), scale * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    m_picture->setPixmap(picture);
}

void SlideView::resizeEvent(QResizeEvent* /*event*/) {
    enlarge();
}

} // namespace lanescope
