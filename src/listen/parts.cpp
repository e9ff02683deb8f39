#include "listen/parts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>

#include "listen/audible.hpp"
#include "listen/tune.hpp"
#include "text/text.hpp"

namespace sledsong::listen {
namespace {

using Indices = std::vector<std::size_t>;

/// Counted from 1, with both ends included.
struct Range {
    int low = 0;
    int high = 0;

    bool holds_index(std::size_t index) const {
        return static_cast<int>(index) + 1 >= low && static_cast<int>(index) + 1 <= high;
    }
};

std::optional<int> number_in(std::string_view text) {
    text = text::trimmed(text);
    int number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    return fault == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::optional<Range> range_in(std::string_view text) {
    const std::size_t dash = text.find('-');
    const std::optional<int> from = number_in(text.substr(0, dash));
    const std::optional<int> to = dash == std::string_view::npos ? from : number_in(text.substr(dash + 1));
    if (!from || !to) return std::nullopt;
    return Range{std::min(*from, *to), std::max(*from, *to)};
}

/// The range in "track:2-3" or "track 2", where `word` is "track".
std::optional<Range> range_after(std::string_view word, std::string_view item) {
    if (!item.starts_with(word)) return std::nullopt;
    item = text::trimmed(item.substr(word.size()));
    return range_in(item.starts_with(':') ? item.substr(1) : item);
}

Indices parts_where(const std::vector<Part>& parts, auto wanted) {
    Indices found;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (wanted(i)) found.push_back(i);
    }
    return found;
}

Indices parts_named(const std::vector<Part>& parts, std::string_view name) {
    return parts_where(parts, [&](std::size_t i) { return text::lower_case(parts[i].name) == name; });
}

Error refusal(std::string_view cause) { return {fmt::format("{}; \"sledsong info\" lists the parts", cause)}; }

Error at_flag(std::string_view flag, const Error& error) { return {fmt::format("{}: {}", flag, error.message)}; }

Result<Indices> some(Indices found, std::string_view cause) {
    if (found.empty()) return refusal(cause);
    return found;
}

Result<Indices> parts_for(const std::vector<Part>& parts, std::string_view typed) {
    const std::string item = text::lower_case(typed);
    const std::string shown = text::printable(typed);
    if (const auto range = range_in(item)) {
        if (range->low < 1 || range->high > static_cast<int>(parts.size())) {
            return refusal(
                fmt::format("there is no part {}; the song has {}", range->low < 1 ? 0 : range->high, parts.size()));
        }
        return parts_where(parts, [&](std::size_t i) { return range->holds_index(i); });
    }
    if (const auto range = range_after("track", item)) {
        return some(parts_where(parts, [&](std::size_t i) { return range->holds_index(parts[i].track); }),
                    shown + " has no notes");
    }
    if (const auto range = range_after("channel", item)) {
        return some(parts_where(parts, [&](std::size_t i) { return range->holds_index(parts[i].channel); }),
                    shown + " has no notes");
    }
    if (item == "all") return parts_where(parts, [](std::size_t) { return true; });
    if (item == "drums") {
        Indices drums = parts_where(parts, [&](std::size_t i) { return parts[i].drums; });
        if (!drums.empty()) return drums;
    }
    if (Indices named = parts_named(parts, item); !named.empty()) return named;
    const auto name_holds_item = [&](std::size_t i) {
        // A recording's lead is named by what was heard, so each of its names will do. "Treble" is a released one.
        const bool is_lead = i == 0 && (parts[i].name == "Voice" || parts[i].name == "Lead");
        if (is_lead && (item == "lead" || item == "voice" || item == "treble")) return true;
        return text::lower_case(parts[i].name).find(item) != std::string::npos;
    };
    return some(parts_where(parts, name_holds_item), fmt::format("no part is called \"{}\"", shown));
}

/// The items between the commas, unless the whole is a name with a comma in it.
std::vector<std::string_view> items_of(const std::vector<Part>& parts, std::string_view list) {
    list = text::trimmed(list);
    if (!list.empty() && !parts_named(parts, text::lower_case(list)).empty()) return {list};
    std::vector<std::string_view> items;
    while (!list.empty()) {
        const std::size_t end = std::min(list.find(','), list.size());
        if (const std::string_view item = text::trimmed(list.substr(0, end)); !item.empty()) items.push_back(item);
        list.remove_prefix(std::min(end + 1, list.size()));
    }
    return items;
}

/// What a list asks for.
struct PartChoice {
    std::vector<bool> whole_parts;
    bool everything = false;  ///< It names no part, so it also takes the notes of a song that lists none.
    bool tune = false;
    bool no_drums = false;

    bool takes(const Note& note) const {
        if (note.drum && no_drums) return false;
        return note.part < whole_parts.size() ? whole_parts[note.part] : everything;
    }
};

Result<PartChoice> read_choice(const std::vector<Part>& parts, std::string_view list) {
    PartChoice choice{.whole_parts = std::vector<bool>(parts.size()), .everything = true};
    for (const std::string_view item : items_of(parts, list)) {
        const std::string word = text::lower_case(item);
        if (word == "no-drums") {
            choice.no_drums = true;
            continue;
        }
        choice.everything = false;
        if (word == "tune") {
            choice.tune = true;
            continue;
        }
        const Result<Indices> found = parts_for(parts, item);
        if (!found) return found.error();
        for (const std::size_t part : *found) choice.whole_parts[part] = true;
    }
    if (choice.everything) choice.whole_parts.assign(parts.size(), true);
    return choice;
}

}  // namespace

Result<std::vector<bool>> choose_parts(const std::vector<Part>& parts, std::string_view list) {
    const Result<PartChoice> choice = read_choice(parts, list);
    if (!choice) return at_flag("--parts", choice.error());
    std::vector<bool> chosen = choice->whole_parts;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        chosen[i] = parts[i].drums ? chosen[i] && !choice->no_drums : chosen[i] || choice->tune;
    }
    return chosen;
}

Result<std::vector<Note>> notes_to_follow(const Song& song, std::string_view list, std::string_view flag) {
    if (song.notes.empty()) return Error{"the song has no notes"};
    const Result<PartChoice> choice = read_choice(song.parts, list);
    if (!choice) return at_flag(flag, choice.error());

    const std::vector<Note> audible = audible_notes(song);
    std::vector<bool> in_tune(audible.size());
    if (choice->tune && !audible.empty()) {
        for (const Note* note : find_tune(find_onsets(audible), song).notes) {
            if (note) in_tune[note - audible.data()] = true;
        }
    }
    std::vector<Note> notes;
    for (std::size_t i = 0; i < audible.size(); ++i) {
        if (in_tune[i] || choice->takes(audible[i])) notes.push_back(audible[i]);
    }
    // Whoever asks for nothing but a muted part means it: it may be a guide for the singer.
    if (notes.empty()) {
        std::ranges::copy_if(song.notes, std::back_inserter(notes),
                             [&](const Note& note) { return choice->takes(note); });
    }
    if (notes.empty()) return at_flag(flag, refusal(choice->tune ? "the song has no tune" : "that leaves no notes"));
    return notes;
}

}  // namespace sledsong::listen
