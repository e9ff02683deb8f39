#include "settings/table.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <type_traits>

#include "settings/cue_names.hpp"
#include "settings/subset.hpp"

namespace sledsong::settings {
namespace {

// In the order of each enum.
constexpr std::array<std::string_view, 3> speed_names{"slow", "normal", "fast"};
constexpr std::array<std::string_view, 3> loops_names{"off", "music", "force"};
constexpr std::array<std::string_view, 3> on_notes_names{"landings", "takeoffs", "both"};
constexpr std::array<std::string_view, 2> layout_names{"wide", "tall"};
constexpr std::array<std::string_view, 2> opening_names{"run-up", "cold"};
constexpr std::array<std::string_view, 4> ending_names{"rest", "crash", "fly-off", "reveal"};

constexpr double latest_seconds = 24 * 60 * 60;

Value value_of(bool on) { return on; }
Value value_of(int number) { return static_cast<double>(number); }
Value value_of(double number) { return number; }
Value value_of(const std::optional<double>& number) { return number ? Value(*number) : Value(); }
Value value_of(const std::string& text) { return text.empty() ? Value() : Value(text); }

Value value_of(const SetPieces& pieces) {
    Subset picked(set_piece_names.size());
    for (std::size_t i = 0; i < picked.size(); ++i) picked[i] = pieces.has(set_piece_kinds[i]);
    return subset_text(picked, set_piece_names);
}

void store(bool& on, const Value& value) { on = std::get<bool>(value); }
void store(int& number, const Value& value) { number = static_cast<int>(std::get<double>(value)); }
void store(double& number, const Value& value) { number = std::get<double>(value); }

void store(std::optional<double>& number, const Value& value) {
    const auto* given = std::get_if<double>(&value);
    number = given != nullptr ? std::optional(*given) : std::nullopt;
}

void store(std::string& text, const Value& value) {
    const auto* given = std::get_if<std::string>(&value);
    text = given != nullptr ? *given : "";
}

void store(SetPieces& pieces, const Value& value) {
    const Subset picked = *read_subset(std::get<std::string>(value), set_piece_names);
    for (std::size_t i = 0; i < picked.size(); ++i) pieces.set(set_piece_kinds[i], picked[i]);
}

template <auto Field>
constexpr Member member{[](const Settings& settings) { return value_of(settings.*Field); },
                        [](Settings& settings, const Value& value) { store(settings.*Field, value); }};

template <auto Field, const auto& Names>
constexpr Member named_member{
    [](const Settings& settings) {
        const auto index = static_cast<std::size_t>(settings.*Field);
        return index < Names.size() ? Value(std::string(Names[index])) : Value();
    },
    [](Settings& settings, const Value& value) {
        using Enum = std::remove_reference_t<decltype(settings.*Field)>;
        settings.*Field = static_cast<Enum>(std::ranges::find(Names, std::get<std::string>(value)) - Names.begin());
    }};

// clang-format off
constexpr std::array rows{
    Setting{.flag = "landings", .key = "landings", .label = "Landings a second", .least = 0.3, .most = 10,
            .zero_word = "tune", .prominent = true, .member = member<&Settings::landings_per_second>,
            .help = "A hit on each note of the tune, or so many a second, as far as the notes and the least gap allow"},
    Setting{.flag = "excitement", .key = "excitement", .label = "Excitement", .least = 0, .most = 1,
            .prominent = true, .member = member<&Settings::excitement>,
            .help = "More air, speed and set pieces"},
    Setting{.flag = "speed", .key = "speed", .label = "Speed", .kind = Kind::choice, .choices = speed_names,
            .prominent = true, .member = named_member<&Settings::speed, speed_names>,
            .help = "Pace from quiet to loud: 3-5.5, 4.5-8.5 or 6-11 px a frame"},
    Setting{.flag = "loops", .key = "loops", .label = "Loops", .kind = Kind::choice, .choices = loops_names,
            .prominent = true, .member = named_member<&Settings::loops, loops_names>,
            .help = "Loop where the music repeats or runs; force clears time for one at each such place"},
    Setting{.flag = "set-pieces", .key = "setPieces", .label = "Set pieces", .kind = Kind::subset,
            .choices = set_piece_names, .prominent = true, .member = member<&Settings::set_pieces>,
            .help = "The kinds of set piece that he may ride; no-flip leaves that kind out"},
    Setting{.flag = "take", .key = "take", .label = "Take", .kind = Kind::whole_number,
            .least = 0, .most = std::numeric_limits<int>::max(),
            .prominent = true, .member = member<&Settings::take>,
            .help = "Random seed: another take is another ride to the same music"},
    Setting{.flag = "riders", .key = "riders", .label = "Riders", .kind = Kind::whole_number, .least = 1, .most = 4,
            .prominent = true, .whole_ride = true, .member = member<&Settings::riders>,
            .help = "Riders, each following a part of the music; the desktop programs show only the first"},
    Setting{.flag = "scenery", .key = "scenery", .label = "Scenery", .kind = Kind::toggle,
            .prominent = true, .whole_ride = true, .member = member<&Settings::scenery>,
            .help = "Draw the title, ground, trees, hills and a finish in scenery lines; the ride is the same"},
    Setting{.flag = "gravity-only", .key = "gravityOnly", .label = "Gravity only", .kind = Kind::toggle,
            .prominent = true, .member = member<&Settings::gravity_only>,
            .help = "No accelerating line at all, so the ride only descends"},
    Setting{.flag = "layout", .key = "layout", .label = "Layout", .kind = Kind::choice, .choices = layout_names,
            .prominent = true, .member = named_member<&Settings::layout, layout_names>,
            .help = "With tall he works down a shaft that fills a phone's screen; render takes it from --size"},
    Setting{.flag = "opening", .key = "opening", .label = "Opening", .kind = Kind::choice, .choices = opening_names,
            .whole_ride = true, .member = named_member<&Settings::opening, opening_names>,
            .help = "With cold the video leaves out the run-up, and opens on the first hit"},
    Setting{.flag = "ending", .key = "ending", .label = "Ending", .kind = Kind::choice, .choices = ending_names,
            .whole_ride = true, .member = named_member<&Settings::ending, ending_names>,
            .help = "What the last chord does to him; reveal rests, and pulls back over the whole track"},
    Setting{.flag = "length", .key = "length", .label = "Length", .kind = Kind::time, .least = 5, .most = 4 * 60 * 60,
            .whole_ride = true, .member = member<&Settings::length_seconds>,
            .help = "The video lasts exactly so long, cut at phrases; without --from, of the song's best stretch"},
    Setting{.flag = "voices", .key = "voices", .label = "Voices", .kind = Kind::text,
            .whole_ride = true, .member = member<&Settings::voices>,
            .help = "One rider for each item, on those parts, as in violin,cello+bass"},
    Setting{.flag = "parts", .key = "parts", .label = "Parts", .kind = Kind::text,
            .member = member<&Settings::parts>,
            .help = "The parts that he follows, with commas between: numbers or names from sledsong info, "
                    "track:N, channel:N, drums, no-drums, tune; all if left out"},
    Setting{.flag = "from", .key = "from", .label = "From", .kind = Kind::time, .least = 0, .most = latest_seconds,
            .whole_ride = true, .member = member<&Settings::from_seconds>,
            .help = "Start of an excerpt, in the song's time"},
    Setting{.flag = "to", .key = "to", .label = "To", .kind = Kind::time, .least = 0, .most = latest_seconds,
            .whole_ride = true, .member = member<&Settings::to_seconds>,
            .help = "End of an excerpt, in the song's time"},
    Setting{.flag = "min-gap", .key = "minGap", .label = "Least gap", .least = 0.1, .most = 1,
            .member = member<&Settings::min_gap_seconds>,
            .help = "Least seconds between landings"},
    Setting{.flag = "on-notes", .key = "onNotes", .label = "On the notes", .kind = Kind::choice,
            .choices = on_notes_names, .member = named_member<&Settings::on_notes, on_notes_names>,
            .help = "What marks a note; with takeoffs he lands freely, but notes under 0.35 s apart stay landings"},
    Setting{.flag = "pitch-height", .key = "pitchHeight", .label = "Pitch height", .least = 0, .most = 8,
            .member = member<&Settings::pitch_height_px>,
            .help = "Pixels of height a semitone"},
    Setting{.flag = "big-jumps", .key = "bigJumps", .label = "Big jumps", .least = 1, .most = 4,
            .member = member<&Settings::big_jumps>,
            .help = "Higher jumps, and longer gaps left for them"},
    Setting{.flag = "steepness", .key = "steepness", .label = "Steepness", .least = 40, .most = 80,
            .member = member<&Settings::steepness_degrees>,
            .help = "Steepest pad, run or dive in degrees, set pieces aside"},
    Setting{.flag = "speed-limit", .key = "speedLimit", .label = "Speed limit", .least = 12, .most = 30,
            .member = member<&Settings::speed_limit_px_per_frame>,
            .help = "Top speed, in px a frame"},
    Setting{.flag = "red-loops", .key = "redLoops", .label = "Red loops", .kind = Kind::toggle,
            .member = member<&Settings::red_loops>,
            .help = "Allow accelerating lines in loops"},
    Setting{.flag = "red-pads", .key = "redPads", .label = "Red pads", .kind = Kind::toggle,
            .member = member<&Settings::red_pads>,
            .help = "Allow accelerating lines in pads"},
    Setting{.flag = "line-detail", .key = "lineDetail", .label = "Line detail", .least = 2, .most = 16,
            .member = member<&Settings::line_detail_px>,
            .help = "Longest line in a curve, in px; finer in busy music and loops"},
    Setting{.flag = "beam", .key = "beam", .label = "Beam", .kind = Kind::whole_number, .least = 1, .most = 64,
            .member = member<&Settings::beam>,
            .help = "Runs kept by the search: more is slower and better"},
};
// clang-format on

}  // namespace

std::span<const Setting> table() { return rows; }

const Setting* find_by_key(std::string_view key) {
    for (const Setting& setting : rows) {
        if (setting.key == key) return &setting;
    }
    return nullptr;
}

}  // namespace sledsong::settings
