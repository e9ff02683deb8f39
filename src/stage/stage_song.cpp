#include "stage/stage_song.hpp"

#include <fmt/core.h>

#include "stage/draft.hpp"
#include "stage/own_choice.hpp"

namespace sledsong::stage {
namespace {

/// With no hit yet.
Staging outline_of(const listen::Listening& whole, const Score& score) {
    const auto frame_of = [&](int chord) { return score.frame_at(whole.chords[chord].seconds); };
    Staging staging{.music_start_seconds = score.music_start_seconds,
                    .last_note_frame = score.last_note_frame,
                    .climax_frame = frame_of(whole.arc.climax_chord)};
    for (const listen::Phrase& phrase : whole.phrases)
        staging.phrases.push_back(
            {frame_of(phrase.first_chord), phrase.section, phrase.echo_of.value_or(count_of(staging.phrases))});
    for (const listen::Section& section : whole.sections)
        staging.sections.push_back({staging.phrases[section.first_phrase].frame, section.label});
    return staging;
}

/// All ride on to the last chord, and no slower than the quickest notes need.
void bind_together(std::vector<Staging>& stagings, const Settings& settings) {
    constexpr int quick_frames = 8;
    constexpr int coasting_frames = frames_per_second;
    std::vector<Span> hops;
    int end = 0;
    for (const Staging& staging : stagings) {
        end = std::max(end, staging.hits.back().frame);
        for (std::size_t i = 1; i < staging.hits.size(); ++i) {
            const Span hop{staging.hits[i - 1].frame, staging.hits[i].frame};
            if (hop.frames() <= quick_frames) hops.push_back(hop);
        }
    }
    const Hit last = stagings.back().hits.back();
    for (Staging& staging : stagings) {
        staging.quick_hops = hops;
        if (staging.hits.back().frame + quick_frames <= end) staging.hits.push_back(soft_landing(end, last));
        if (may_boost_pads(settings)) continue;
        // Without boost, only landings can keep one who rests from running away.
        Hits hits;
        for (const Hit& hit : staging.hits) {
            for (int frame = hits.empty() ? run_up_frames : hits.back().frame + coasting_frames;
                 frame + coasting_frames < hit.frame && (hits.empty() || !hits.back().takeoff);
                 frame += coasting_frames)
                hits.push_back(soft_landing(frame, hit));
            hits.push_back(hit);
        }
        staging.hits = std::move(hits);
    }
}

}  // namespace

Result<std::vector<Staging>> stage_song(const Material& material, const Tuning& tuning,
                                        const std::optional<std::vector<DraftCue>>& draft) {
    const Settings& settings = material.settings;
    if (const auto fault = draft ? fault_in(*draft, *material.song, settings) : std::nullopt) return *fault;
    std::vector<Staging> stagings(material.voices.size(), outline_of(material.heard, material.score));
    for (int rider = 0; rider < count_of(stagings); ++rider) {
        const Brief brief{.settings = settings, .tuning = tuning, .rider = rider};
        stage_own_choice(stagings[rider], material.voices[rider], brief);
        if (draft && rider < settings.riders && !stage_draft(stagings[rider], *draft, material, brief))
            return Error{fmt::format("the cues give rider {} no landing or take-off within the music", rider + 1)};
    }
    if (settings.riders > 1) bind_together(stagings, settings);
    return stagings;
}

}  // namespace sledsong::stage
