#pragma once

#include "app/gui/lessons/lesson_state.h"
#include <QFrame>

class QLabel;
class QPushButton;
class QStackedWidget;
class QVBoxLayout;

namespace lanescope {

class Banner;
class ChartCard;

/// One slide of a lesson: its words on the left, and its chart or answers on the right.
class SlideView : public QWidget {
    Q_OBJECT

public:
    explicit SlideView(Banner& banner);

    /// `live` is the step's run while that is still going.
    void display(const LessonState& state, const Run* live);
    /// Type and lines then grow with the window, for a projector.
    void setLarge(bool large);

signals:
    void predicted(std::size_t choice);
    void exerciseChosen(const std::string& id);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showPredictions(const LessonState& state, bool settled);
    void showEvidence(const LessonStep& step, const Run& run);
    void enlarge();

    QLabel* m_title;
    QLabel* m_words;
    QVBoxLayout* m_predictions;
    QLabel* m_explanation;
    QPushButton* m_exercise;
    QStackedWidget* m_evidence;
    ChartCard* m_chart;
    QLabel* m_picture;
    QLabel* m_answers;
    std::string m_exerciseId;
    bool m_large = false;
    bool m_hasChart = false;
};

} // namespace lanescope
