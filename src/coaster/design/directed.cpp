#include "coaster/design/directed.hpp"

#include <algorithm>

#include "directions/checking.hpp"
#include "pipeline/ordered_song.hpp"
#include "pipeline/shown_music.hpp"
#include "pipeline/sung_words.hpp"
#include "settings/values.hpp"
#include "stage/direct/director.hpp"
#include "stage/stage_song.hpp"
#include "text/numbers.hpp"

namespace sledsong::coaster {
namespace {

const directions::Word& word_in(const Direction& direction) { return *directions::find_word(direction.word); }

/// One train plays every rider's. It takes their moves itself, since it has room where a sled has none.
std::optional<std::vector<DraftCue>> notes_of(std::optional<std::vector<DraftCue>> cues) {
    for (DraftCue& cue : cues ? std::span(*cues) : std::span<DraftCue>{})
        cue = {cue.seconds, cue.kind, 0, cue.strength};
    return cues;
}

/// The figures' first, in order.
std::vector<Ask> asks_of(std::span<const Direction> figures, const Edits& edits, double music_start_seconds) {
    std::vector<Ask> asks;
    for (const Direction& figure : figures) {
        asks.push_back({word_in(figure).kind, figure.from_seconds + music_start_seconds, std::nullopt,
                        figure.value.empty() ? 1 : text::number_in(figure.value)});
        if (figure.to_seconds) asks.back().to_seconds = *figure.to_seconds + music_start_seconds;
    }
    for (const DraftCue& cue : edits.cues.value_or(std::vector<DraftCue>{})) {
        if (cue.move) asks.push_back({*cue.move, cue.seconds + music_start_seconds});
    }
    return asks;
}

void report_asks(DirectedDesign& directed, std::span<const Ask> asks, std::span<const Direction> figures) {
    Design& design = directed.design;
    for (int i = 0; i < stage::count_of(asks); ++i) {
        if (std::ranges::count(design.elements, i, &Element::ask) > 0) continue;
        const double seconds = asks[i].from_seconds;
        const auto is_in_the_way = [&](const Element& other) {
            return other.ask >= 0 && std::abs(other.from_seconds - seconds) < 15;
        };
        const auto [cause, help] =
            stage::text_of(seconds < 0 || seconds > design.braking_seconds - 2   ? stage::Cause::outside_music
                           : std::ranges::any_of(design.elements, is_in_the_way) ? stage::Cause::taken
                                                                                 : stage::Cause::own_track);
        const auto frame = static_cast<int>(std::lround(seconds * frames_per_second));
        if (i < stage::count_of(figures))
            directed.unmet_directions.push_back({figures[i], std::string(cause), std::string(help)});
        else
            design.choreography.missed.push_back({.kind = asks[i].kind, .frame = frame, .end_frame = frame});
    }
}

}  // namespace

Result<DirectedDesign> design_for(const Song& given, Settings settings, const Edits& edits) {
    settings.riders = 1;
    settings.voices.clear();
    settings.layout = Layout::wide;
    const Result<std::vector<Direction>> checked = directions::checked(edits.directions);
    if (!checked) return checked.error();
    Result<Song> song = pipeline::ordered_song(given);
    if (!song) return song.error();
    if (edits.lyrics) pipeline::lead_with_words(*song, *edits.lyrics);
    const Result<stage::Material> material = stage::Material::of(*song, settings);
    if (!material) return material.error();
    const stage::Tuning tuning;
    Result<std::vector<stage::Staging>> stagings = stage::stage_song(*material, tuning, notes_of(edits.cues));
    if (!stagings) return stagings.error();

    std::vector<Direction> figures;
    std::vector<Direction> others;
    for (const Direction& direction : *checked)
        (word_in(direction).verb == directions::Verb::figure ? figures : others).push_back(direction);
    stage::Director director(*material, tuning, others, edits.cues.has_value());
    for (int i = 0; i < stage::count_of(others); ++i) {
        const directions::Word& word = word_in(others[i]);
        if (word.verb == directions::Verb::setting && std::ranges::count(heeded_settings, word.value->key) == 0)
            director.refuse(i, stage::Cause::not_for_coaster);
    }
    director.give_up_to(stage::all_time.last, *stagings);
    const stage::Staging& staging = stagings->front();
    const std::vector<Ask> asks = asks_of(figures, edits, staging.music_start_seconds);
    DirectedDesign directed{design_coaster(staging, settings, asks), director.unmet(*stagings)};

    Choreography& choreography = directed.design.choreography;
    choreography.directions = *checked;
    const std::optional<int> climax_frame = choreography.music.climax_frame;
    choreography.music = pipeline::shown_music_of(*song, material->heard, choreography);
    choreography.music.climax_frame = climax_frame;
    if (edits.lyrics) choreography.music.lyrics = pipeline::shown_lyrics_of(*edits.lyrics, choreography);
    for (const stage::Refusal& refusal : staging.refused) {
        if (refusal.direction < 0 && !is_set_piece(refusal.cue.kind)) choreography.missed.push_back(refusal.cue);
    }
    report_asks(directed, asks, figures);
    return directed;
}

}  // namespace sledsong::coaster
