#include "core/store/text_decoding.h"
#include "core/model/arithmetic.h"
#include "core/model/text.h"
#include <unicode/errorcode.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

namespace lanescope {

std::string decodeText(std::string_view bytes, const std::string& name) {
    // ICU is sure of UTF-8 only from the fourth character beyond ASCII, and with fewer may take English prose for
    // Windows-1252. So it is shown a text of the length that people write four times over.
    std::string sample(bytes);
    if (bytes.size() <= mebibyte)
        sample.append(bytes).append(bytes).append(bytes);

    icu::ErrorCode error;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(error));
    ucsdet_setText(detector.getAlias(), sample.data(), static_cast<std::int32_t>(sample.size()), error);
    const char* encoding = ucsdet_getName(ucsdet_detect(detector.getAlias(), error), error);
    if (error.isFailure() != 0)
        throw UsageError(Text(LS_TEXT("Core", "\"%1\" is not text in any known encoding. Save it as UTF-8."), name));

    std::string text;
    return icu::UnicodeString(bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding)
        .findAndReplace(u"\ufeff", u"")
        .toUTF8String(text);
}

} // namespace lanescope
