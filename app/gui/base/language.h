#pragma once

#include "core/model/names.h"
#include <QString>

namespace lanescope {

enum class UiLanguage { English, French, Portuguese, Russian, Japanese };
constexpr auto enumNames(UiLanguage) {
    return names("en", "fr", "pt_BR", "ru", "ja");
}

/// In that language itself.
QString titleOf(UiLanguage language);

/// The user's last choice, or else the first of the system's that we have.
UiLanguage savedLanguage();
UiLanguage currentLanguage();

/// For the texts and numbers that are made from now on.
void applyLanguage(UiLanguage language);

/// A number as core formats it, such as "17.2 ms", with the local decimal sign and unit. Anything else stays as it is.
QString localised(const QString& quantity);

/// A translation of one of core's patterns may hold `[[2|поток|потока|потоков]]`, which becomes the form that goes with
/// the second argument. Qt's own plurals allow one count in a sentence, and must know beforehand which it is.
QString withPlurals(QString pattern, const QStringList& arguments);

} // namespace lanescope
