#include "app/gui/base/language.h"
#include "app/gui/base/wording.h"
#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QSettings>
#include <QTranslator>
#include <algorithm>
#include <array>

namespace lanescope {
namespace {

UiLanguage activeLanguage = UiLanguage::English;

constexpr std::array unitSymbols{
    QT_TRANSLATE_NOOP("Unit", "ns"),      QT_TRANSLATE_NOOP("Unit", "µs"),      QT_TRANSLATE_NOOP("Unit", "ms"),
    QT_TRANSLATE_NOOP("Unit", "s"),       QT_TRANSLATE_NOOP("Unit", "B"),       QT_TRANSLATE_NOOP("Unit", "KiB"),
    QT_TRANSLATE_NOOP("Unit", "MiB"),     QT_TRANSLATE_NOOP("Unit", "GiB"),     QT_TRANSLATE_NOOP("Unit", "TiB"),
    QT_TRANSLATE_NOOP("Unit", "MB/s"),    QT_TRANSLATE_NOOP("Unit", "GB/s"),    QT_TRANSLATE_NOOP("Unit", "TB/s"),
    QT_TRANSLATE_NOOP("Unit", "MFLOP/s"), QT_TRANSLATE_NOOP("Unit", "GFLOP/s"), QT_TRANSLATE_NOOP("Unit", "TFLOP/s")};

} // namespace

QString titleOf(UiLanguage language) {
    return qs(names("English", "Français", "Português", "Русский", "日本語")[static_cast<std::size_t>(language)]);
}

UiLanguage savedLanguage() {
    for (const QString& wanted :
         QStringList{QSettings().value("language").toString()} + QLocale::system().uiLanguages())
        for (const UiLanguage language : allValues<UiLanguage>())
            if (wanted.left(2) == qs(nameOf(language)).left(2))
                return language;
    return UiLanguage::English;
}

UiLanguage currentLanguage() {
    return activeLanguage;
}

void applyLanguage(UiLanguage language) {
    activeLanguage = language;
    const QString code = qs(nameOf(language));
    // The system's own region knows its numbers best.
    QLocale::setDefault(QLocale::system().language() == QLocale(code).language() ? QLocale::system() : QLocale(code));
    qDeleteAll(qApp->findChildren<QTranslator*>());
    for (const QString& file :
         {":/translations/lanescope_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code})
        if (auto* translator = new QTranslator(qApp); translator->load(file))
            QCoreApplication::installTranslator(translator);
}

QString localised(const QString& quantity) {
    static const QRegularExpression form("^(-?\\d+(?:\\.\\d+)?(?:e[-+]?\\d+)?[kMGT%×]?)(?: (\\S+))?$");
    const QRegularExpressionMatch match = form.match(quantity);
    const QByteArray unit = match.captured(2).toUtf8();
    if (!match.hasMatch() ||
        (!unit.isEmpty() && std::ranges::none_of(unitSymbols, [&](const char* symbol) { return unit == symbol; })))
        return quantity;
    return match.captured(1).replace('.', QLocale().decimalPoint()) +
           (unit.isEmpty() ? "" : ' ' + QCoreApplication::translate("Unit", unit));
}

QString withPlurals(QString pattern, const QStringList& arguments) {
    static const QRegularExpression choice("\\[\\[(\\d)\\|([^\\]]*)\\]\\]");
    for (auto match = choice.match(pattern); match.hasMatch(); match = choice.match(pattern)) {
        const auto count = static_cast<int>(arguments.value(match.captured(1).toInt() - 1).right(9).toUInt());
        //: Not shown. Each form is its own number, from 0.
        const int form = QCoreApplication::translate("Plural", "0", nullptr, count).toInt();
        pattern.replace(match.capturedStart(), match.capturedLength(), match.captured(2).section('|', form, form));
    }
    return pattern;
}

} // namespace lanescope
