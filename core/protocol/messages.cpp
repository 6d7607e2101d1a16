#include "core/protocol/messages.h"

#include "core/json/fields.h"

namespace lanescope::protocol {
namespace {

Json message(const List&) {
    return typed("list", {});
}
Json message(const Prepare& prepare) {
    return typed("prepare", {{"point", toJson(prepare.point)}, {"method", toJson(prepare.method)}});
}
Json message(const Start&) {
    return typed("start", {});
}
Json message(const Hello& hello) {
    return typed("hello", {{"protocol", hello.protocol}, {"app", hello.app}});
}
Json message(const Heartbeat&) {
    return typed("heartbeat", {});
}
Json message(const Inventory& inventory) {
    return typed("devices", toJson(inventory));
}
Json message(const Prepared&) {
    return typed("prepared", {});
}
Json message(const Result& result) {
    return typed("result", toJson(result));
}

[[noreturn]] void refuse(std::string_view line) {
    throw Error(Text(LS_TEXT("Core", "\"%1\" is not a message of the worker protocol."), line.substr(0, 80)));
}

} // namespace

std::string encode(const Request& request) {
    return toLine(std::visit([](const auto& held) { return message(held); }, request));
}

std::string encode(const Reply& reply) {
    return toLine(std::visit([](const auto& held) { return message(held); }, reply));
}

Request decodeRequest(std::string_view line) {
    const Json json = Json::parse(line, nullptr, false);
    const auto type = field<std::string>(json, "type", "");
    if (type == "list")
        return List{};
    if (type == "prepare")
        return Prepare{pointFromJson(member(json, "point")), methodFromJson(member(json, "method"))};
    if (type == "start")
        return Start{};
    refuse(line);
}

Reply decodeReply(std::string_view line) {
    const Json json = Json::parse(line, nullptr, false);
    const auto type = field<std::string>(json, "type", "");
    if (type == "hello")
        return Hello{field<std::uint64_t>(json, "protocol"), field<std::string>(json, "app")};
    if (type == "heartbeat")
        return Heartbeat{};
    if (type == "devices")
        return inventoryFromJson(json);
    if (type == "prepared")
        return Prepared{};
    if (type == "result")
        return resultFromJson(json);
    refuse(line);
}

} // namespace lanescope::protocol
