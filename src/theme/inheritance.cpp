#include "theme/inheritance.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "music/spelling.hpp"
#include "text/text.hpp"
#include "theme/built_in.hpp"
#include "theme/theme.hpp"

namespace sledsong::theme {
namespace {

using json::Json;
using json::JsonMember;

Json::Object* members_of(Json& json) { return std::get_if<Json::Object>(&json.value); }

Json* member_of(Json& json, std::string_view key) {
    Json::Object* members = members_of(json);
    if (members == nullptr) return nullptr;
    const auto found = std::ranges::find(*members, key, &JsonMember::key);
    return found == members->end() ? nullptr : &found->json;
}

Json::Object* members_under(Json& json, std::string_view key) {
    Json* member = member_of(json, key);
    return member == nullptr ? nullptr : members_of(*member);
}

void spell_keys(Json& json) {
    if (members_of(json) == nullptr) return;
    for (JsonMember& member : *members_of(json)) {
        member.key = spelt_key(member.key);
        spell_keys(member.json);
    }
}

/// As in RFC 7386: objects are merged, null takes a member out, and all else replaces what was there.
std::optional<Error> lay_over(Json& base, Json patch, const std::string& place, std::vector<std::string>& dropped) {
    if (members_of(patch) == nullptr) {
        base = std::move(patch);
        return std::nullopt;
    }
    if (members_of(base) == nullptr) base.value = Json::Object{};
    Json::Object& members = *members_of(base);
    for (auto& [key, json] : *members_of(patch)) {
        const bool is_new = member_of(base, key) == nullptr;
        if (!std::holds_alternative<std::monostate>(json.value)) {
            if (is_new) members.push_back({key});
            if (auto fault = lay_over(*member_of(base, key), std::move(json), place + key + ".", dropped)) return fault;
        } else if (!is_new || members.empty()) {
            std::erase_if(members, [&own = key](const JsonMember& old) { return old.key == own; });
            dropped.push_back(key);
        } else {
            std::vector<std::string_view> known(members.size());
            std::ranges::transform(members, known.begin(), &JsonMember::key);
            return Error{fmt::format(R"({} is not in the base, so it cannot be taken out; the nearest is "{}")",
                                     text::printable(place + key), music::nearest_to(key, known))};
        }
    }
    return std::nullopt;
}

/// A colour that a file gives for the whole song must not lose to the base's palettes.
void free_colours(Json& base, Json& own) {
    Json::Object* palettes = members_under(base, "palettes");
    if (palettes == nullptr || member_of(own, "colours") == nullptr) return;
    for (JsonMember& palette : *palettes) {
        std::erase_if(*members_of(palette.json), [&](const JsonMember& colour) {
            return member_of(*member_of(own, "colours"), colour.key) != nullptr;
        });
    }
}

}  // namespace

std::string spelt_key(std::string_view typed) {
    std::string key = text::lower_case(text::trimmed(typed));
    std::ranges::replace_if(key, [](char letter) { return letter == '_' || letter == ' '; }, '-');
    return key == "colors" ? "colours" : key;
}

Result<Inherited> with_its_base(std::string_view text) {
    Result<Json> own = json::parse_commented_json(text);
    if (!own) return own.error();
    if (members_of(*own) == nullptr)
        return Error{R"(a theme must be a JSON object, as in {"colours": {"scarf": "gold"}})"};
    spell_keys(*own);
    const Json* given = member_of(*own, "base");
    const std::string* name = given == nullptr ? nullptr : std::get_if<std::string>(&given->value);
    const std::string base_name = given == nullptr ? std::string(usual_name) : name == nullptr ? "" : spelt_key(*name);

    Json whole;
    if (base_name != "none") {
        const std::optional<std::string_view> base_text = text_of(base_name);
        if (!base_text) return Error{fmt::format("base must be none or one of {}", fmt::join(names(), ", "))};
        Result<Inherited> base = with_its_base(*base_text);
        if (!base) return base;
        whole = std::move(base->whole);
        free_colours(whole, *own);
    }
    std::vector<std::string> dropped;
    if (const auto fault = lay_over(whole, *own, "", dropped)) return *fault;
    return Inherited{*std::move(own), std::move(whole), std::move(dropped)};
}

}  // namespace sledsong::theme
