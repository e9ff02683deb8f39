#include "settings/subset.hpp"

#include <algorithm>

#include "settings/cue_names.hpp"
#include "settings/values.hpp"
#include "text/text.hpp"

namespace sledsong::settings {
namespace {

constexpr std::string_view separators = ",; \t";

struct Entry {
    std::string_view name;
    bool left_out = false;
};

/// Takes the name that `rest` starts with. A summary's words, such as "tunnel" or "double loops", give the saved name.
std::string_view take_name(std::string_view rest, std::size_t& at) {
    for (const KindNames& names : kind_names) {
        for (const std::string_view words : {names.several, names.one}) {
            if (!is_set_piece(names.kind) || rest.substr(0, rest.find_first_of(separators, words.size())) != words)
                continue;
            at += words.size();
            return names.saved;
        }
    }
    const std::string_view name = rest.substr(0, rest.find_first_of(separators));
    at += name.size();
    return name;
}

/// Of a list in lower case.
std::vector<Entry> entries_in(std::string_view list) {
    std::vector<Entry> entries;
    for (std::size_t at = list.find_first_not_of(separators); at != std::string_view::npos;
         at = list.find_first_not_of(separators, at)) {
        Entry entry;
        for (const std::string_view prefix : {"no-", "no ", "-"}) {
            if (entry.left_out || !list.substr(at).starts_with(prefix)) continue;
            entry.left_out = true;
            at = std::min(list.find_first_not_of(' ', at + prefix.size()), list.size());
        }
        entry.name = take_name(list.substr(at), at);
        entries.push_back(entry);
    }
    return entries;
}

std::string_view singular(std::string_view name) {
    return name.ends_with('s') ? name.substr(0, name.size() - 1) : name;
}

}  // namespace

Result<Subset> read_subset(std::string_view text, std::span<const std::string_view> choices) {
    const std::string list = text::folded(text);
    std::vector<Entry> entries = entries_in(list);
    if (entries.empty()) return Error{std::string(text)};
    // What is left out stays out, wherever it stands.
    std::ranges::stable_sort(entries, {}, &Entry::left_out);
    Subset picked(choices.size(), entries.front().left_out);
    for (const auto& [name, left_out] : entries) {
        if (const auto choice = std::ranges::find(choices, singular(name), singular); choice != choices.end()) {
            picked[choice - choices.begin()] = !left_out;
        } else if (name == "all" && !left_out) {
            picked.assign(choices.size(), true);
        } else if (name != "none" || left_out) {
            return Error{std::string(name.empty() || name == "all" || name == "none" ? text : name)};
        }
    }
    return picked;
}

std::string subset_text(const Subset& picked, std::span<const std::string_view> choices) {
    if (picked == Subset(choices.size(), true)) return "all";
    std::string list;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (picked[i]) list.append(list.empty() ? "" : ",").append(choices[i]);
    }
    return list.empty() ? "none" : list;
}

}  // namespace sledsong::settings
