#include "core/store/text_decoding.h"
#include "core/model/arithmetic.h"
#include "core/model/text.h"
#include <span>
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
    std::int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, error);
    // The likeliest that ICU can also decode. It may take base64 for a kind of EBCDIC that it has no converter for.
    for (const UCharsetMatch* match : std::span(matches, static_cast<std::size_t>(count))) {
        icu::UnicodeString text(bytes.data(), static_cast<std::int32_t>(bytes.size()), ucsdet_getName(match, error));
        if (std::string utf8; text.isBogus() == 0)
            return text.findAndReplace(u"\ufeff", u"").toUTF8String(utf8);
    }
    throw UsageError(Text(LS_TEXT("Core", "\"%1\" is not text in any known encoding. Save it as UTF-8."), name));
}

} // namespace lanescope
