#pragma once

// Reading and writing single keys. This brings in the whole JSON library, so it is for .cpp files only.

#include "core/json/codec.h"
#include <nlohmann/json.hpp>

namespace lanescope {

template <class T>
Json orNull(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

template <class Range, class Convert>
Json listOf(const Range& items, Convert convert) {
    Json list = Json::array();
    for (const auto& item : items)
        list.push_back(convert(item));
    return list;
}

/// Null where the key is absent.
const Json& member(const Json& object, const char* key);

[[noreturn]] void refuseKey(const char* key);

template <class T>
std::optional<T> optionalField(const Json& object, const char* key) {
    const Json& value = member(object, key);
    if (value.is_null())
        return std::nullopt;
    if constexpr (std::is_enum_v<T>) {
        if (const auto named = fromName<T>(value.is_string() ? value.get<std::string>() : ""))
            return named;
    } else if (!std::is_unsigned_v<T> || std::is_same_v<T, bool> || value.is_number_unsigned()) {
        try {
            return value.get<T>();
        } catch (const Json::type_error&) {
            refuseKey(key);
        }
    }
    refuseKey(key);
}

template <class T>
T field(const Json& object, const char* key) {
    if (auto value = optionalField<T>(object, key))
        return std::move(*value);
    refuseKey(key);
}

template <class T>
T field(const Json& object, const char* key, T fallback) {
    return optionalField<T>(object, key).value_or(std::move(fallback));
}

/// Indented, for people.
std::string toDocument(const Json& json);

Values valuesFromJson(const Json& json);
Slice sliceFromJson(const Json& json);

/// Writes `reason` in English and `reason_text` with the pattern and its arguments.
void writeReason(Json& object, const Text* reason);
Text readReason(const Json& object);
Text textFromJson(const Json& json);

} // namespace lanescope
