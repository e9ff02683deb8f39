#include "directions/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "music/spelling.hpp"
#include "settings/cue_names.hpp"
#include "settings/presets.hpp"
#include "settings/values.hpp"
#include "text/text.hpp"
#include "theme/theme.hpp"

namespace sledsong::directions {
namespace {

using settings::Kind;
using settings::Setting;

constexpr Setting size_value{.flag = "size", .least = 0.25, .most = 2};
constexpr Setting zoom_value{.flag = "zoom", .least = 0.1, .most = 16};
constexpr Setting view_value{.flag = "view", .kind = Kind::choice, .choices = view_names};

const Setting* theme_value() {
    static const Setting value{.flag = "theme", .kind = Kind::choice, .choices = theme::names()};
    return &value;
}

const Setting* preset_value() {
    static const std::vector<std::string_view> names = [] {
        std::vector<std::string_view> all;
        for (const settings::Preset& preset : settings::presets()) all.push_back(preset.name);
        return all;
    }();
    static const Setting value{.flag = "preset", .kind = Kind::choice, .choices = names};
    return &value;
}

constexpr auto figure_meanings = std::to_array<std::pair<CueKind, std::string_view>>({
    {CueKind::loop, "A loop made of notes"},
    {CueKind::arc, "A high jump"},
    {CueKind::flip, "A jump with a somersault"},
    {CueKind::ceiling, "Up to a hit on a ceiling, and down"},
    {CueKind::zigzag, "Ceiling, floor, ceiling, floor"},
    {CueKind::wall, "A hit on a steep wall, which turns him back"},
    {CueKind::turnaround, "Up to a slope, and back the other way"},
    {CueKind::tube, "A tunnel that winds down"},
    {CueKind::stairs, "A straight tread for each note"},
    {CueKind::slam, "A very hard landing"},
    {CueKind::fall, "Off an edge, and far down"},
    {CueKind::hills, "A slide over rolling ground, with no hit"},
    {CueKind::contour, "The line of the melody, drawn large"},
    {CueKind::climb, "Ramps that sweep ever more steeply up"},
    {CueKind::plunge, "Cliffs"},
    {CueKind::swoops, "A deep valley for each breath of the tune"},
    {CueKind::peaks, "Big hills, with a leap from each summit"},
    {CueKind::double_loop, "Two loops in a row"},
    {CueKind::coil, "Loop after loop"},
    {CueKind::spiral, "Loops that grow or shrink"},
    {CueKind::pendulum, "To and fro down a shaft"},
    {CueKind::switchback, "Long ramps back and forth"},
    {CueKind::sprint, "Ever faster down a ski jump"},
});
static_assert(figure_meanings.size() == set_piece_kinds.size());

std::vector<Word> all_words() {
    std::vector<Word> all{
        {"calm", Verb::calm, "Slow, low and soft, on the same notes"},
        {"wild", Verb::wild, "Fast, steep and violent, on the same notes"},
        {"land", Verb::land, "A hit at this time"},
        {"rest", Verb::rest, "No hit in this span"},
        {"climax", Verb::climax, "The ride's greatest moment"},
        {"new-take", Verb::new_take, "Another ride from here on"},
        {"preset", Verb::preset, "The settings of a preset", preset_value()},
        {"text", Verb::text, "Words in the picture"},
        {"theme", Verb::theme, "The world that he rides in", theme_value()},
        {"zoom", Verb::zoom, "How close the camera is", &zoom_value},
        {"view", Verb::view, "From the side, or in 3D", &view_value},
    };
    for (const auto& [kind, meaning] : figure_meanings)
        all.push_back({name_of(kind), Verb::figure, meaning, &size_value, kind});
    for (const Setting& setting : settings::table())
        all.push_back({setting.flag, Verb::setting, setting.help, &setting});
    return all;
}

std::string bare(std::string_view name) {
    std::string letters = text::folded(name);
    std::erase_if(letters, [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
    return letters;
}

}  // namespace

std::span<const Word> words() {
    static const std::vector<Word> all = all_words();
    return all;
}

const Word* find_word(std::string_view typed) {
    std::string wanted = bare(typed);
    // A summary's word for a figure will do too.
    for (const settings::KindNames& names : settings::kind_names) {
        if (is_set_piece(names.kind) && wanted == bare(names.one)) wanted = bare(names.saved);
    }
    const auto found = std::ranges::find(words(), wanted, [](const Word& word) { return bare(word.name); });
    return found == words().end() ? nullptr : &*found;
}

std::string nearest_word(std::string_view typed) {
    constexpr std::size_t most_letters = 40;
    const std::string wanted = bare(typed.substr(0, most_letters));
    // What is typed, and then what to say: a value or a word of a meaning may stand for the whole.
    std::vector<std::pair<std::string, std::string>> known{{"size", "size="}};
    for (const Word& word : words()) known.emplace_back(bare(word.name), word.name);
    for (const Word& word : words()) {
        const std::string meaning = fmt::format(" {} ", text::folded(word.meaning));
        if (word.verb == Verb::figure && wanted.size() > 3 &&
            meaning.find(fmt::format(" {} ", wanted)) != std::string::npos)
            known.emplace_back(wanted, word.name);
        if (word.value == nullptr || word.value->kind != Kind::choice) continue;
        for (const std::string_view choice : word.value->choices)
            known.emplace_back(bare(choice), fmt::format(fmt::runtime(word.value->whole_ride ? "--{} {}" : "{}={}"),
                                                         word.name, choice));
    }
    return std::ranges::min(known, {}, [&](const auto& each) { return music::edits_between(wanted, each.first); })
        .second;
}

std::string text_of(const Direction& direction) {
    const Word* word = find_word(direction.word);
    if (direction.value.empty() || word == nullptr) return direction.word;
    if (word->verb == Verb::text) return fmt::format("text \"{}\"", direction.value);
    return fmt::format("{}{}={}", direction.word, word->verb == Verb::figure ? " size" : "", direction.value);
}

}  // namespace sledsong::directions
