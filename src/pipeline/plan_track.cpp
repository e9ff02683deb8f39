#include <fmt/core.h>

#include <algorithm>

#include "directions/checking.hpp"
#include "pipeline/camera_script.hpp"
#include "pipeline/certify.hpp"
#include "pipeline/kept_ride.hpp"
#include "pipeline/ordered_song.hpp"
#include "pipeline/shown_music.hpp"
#include "pipeline/sung_words.hpp"
#include "pipeline/title.hpp"
#include "plan/explanation.hpp"
#include "plan/planner.hpp"
#include "scene/showing.hpp"
#include "sledsong/plan.hpp"
#include "stage/draft.hpp"
#include "stage/stage_song.hpp"

namespace sledsong {
namespace {

std::string description_for(double music_start_seconds, int riders) {
    const std::string start = music_start_seconds >= 0
                                  ? fmt::format("The music starts {:.3f} s into the ride.", music_start_seconds)
                                  : fmt::format("The ride starts {:.3f} s into the music.", -music_start_seconds);
    return fmt::format(
        "{} In linerider.com, open this track, then load the song's audio and set Start Time (seconds) to {:.3f}.{}",
        start, music_start_seconds, riders > 1 ? " The desktop programs show only the first rider." : "");
}

/// What the planner and the cue sheet both begin with.
struct Beginning {
    Song song;
    std::vector<Direction> directions;

    static Result<Beginning> of(const Song& song, const Settings& settings, const std::vector<Direction>& directions) {
        if (const auto fault = validate(settings)) return *fault;
        Result<std::vector<Direction>> checked = directions::checked(directions);
        if (!checked) return checked.error();
        Result<Song> ordered = pipeline::ordered_song(song);
        if (!ordered) return ordered.error();
        return Beginning{*std::move(ordered), *std::move(checked)};
    }
};

std::vector<std::string> shortfalls_of(const plan::Plan& plan, const Settings& settings) {
    std::vector<std::string> warnings;
    const bool wants_a_stunt = settings.ending == Ending::crash || settings.ending == Ending::fly_off;
    if (wants_a_stunt && std::ranges::any_of(plan.stagings, &stage::Staging::plain_ending))
        warnings.emplace_back("no way through that --ending was found, so he comes to rest; try another --take");
    if (settings.layout == Layout::tall && settings.riders > 1)
        warnings.emplace_back("an ensemble cannot turn in a shaft, so its lanes lie one above the other");
    return warnings;
}

}  // namespace

Result<DirectedDraft> draft_directed_cues(const Song& song, const Settings& settings,
                                          const std::vector<Direction>& directions) {
    const Result<Beginning> given = Beginning::of(song, settings, directions);
    if (!given) return given.error();
    const Result<stage::Material> material = stage::Material::of(given->song, settings);
    if (!material) return material.error();
    const stage::Tuning tuning;
    std::vector<stage::Staging> stagings = *stage::stage_song(*material);
    stage::Director director(*material, tuning, given->directions);
    director.give_up_to(stage::all_time.last, stagings);
    DirectedDraft draft{.unmet_directions = director.unmet(stagings)};
    for (int rider = 0; rider < material->settings.riders; ++rider)
        std::ranges::copy(stage::draft_of(stagings[rider], rider), std::back_inserter(draft.cues));
    std::ranges::stable_sort(draft.cues, {}, &DraftCue::seconds);
    return draft;
}

Result<std::vector<DraftCue>> draft_cues(const Song& song, const Settings& settings) {
    Result<DirectedDraft> draft = draft_directed_cues(song, settings, {});
    if (!draft) return draft.error();
    return std::move(draft->cues);
}

Result<PlannedTrack> plan_track(const Song& song, const Settings& settings, const Host& host) {
    return plan_track(song, settings, {}, host);
}

Result<PlannedTrack> plan_track(const Song& song, const Settings& settings, const Edits& edits, const Host& host) {
    Result<Beginning> given = Beginning::of(song, settings, edits.directions);
    if (!given) return given.error();
    if (edits.lyrics) pipeline::lead_with_words(given->song, *edits.lyrics);
    const Result<stage::Tuning> tuning = stage::tuning_with(edits.tuning);
    if (!tuning) return tuning.error();
    const Result<stage::Material> material = stage::Material::of(given->song, settings);
    if (!material) return material.error();
    const Result<std::vector<stage::Staging>> stagings = stage::stage_song(*material, *tuning, edits.cues);
    if (!stagings) return stagings.error();
    stage::Director director(*material, *tuning, given->directions, edits.cues.has_value());
    const std::optional<plan::Plan> kept =
        pipeline::whole_ride_of(edits.retake, stagings->front(), material->settings.riders);
    Result<plan::Plan> plan =
        kept ? *kept : plan::plan_ride(*stagings, material->settings, *tuning, host, edits.retake, &director);
    if (!plan) return plan.error();

    Choreography claimed{.music_start_seconds = material->score.music_start_seconds,
                         .settings = material->settings,
                         .cues = std::move(plan->cues),
                         .missed = std::move(plan->missed),
                         .edited_cues = edits.cues,
                         .sections = stagings->front().sections,
                         .directions = given->directions,
                         .voices = material->voice_names};
    claimed.music = pipeline::shown_music_of(given->song, material->heard, claimed);
    if (edits.lyrics) claimed.music.lyrics = pipeline::shown_lyrics_of(*edits.lyrics, claimed);
    // A direction may have moved it, or calmed it away.
    const int climax_frame = plan->stagings.front().climax_frame;
    claimed.music.climax_frame = climax_frame > 0 ? std::optional(climax_frame) : std::nullopt;
    Track track{.label = song.title.empty() ? "Untitled" : song.title,
                .creator = pipeline::credit_for(song),
                .description = description_for(claimed.music_start_seconds, claimed.settings.riders),
                .duration_frames = scene::frames_to_show(claimed, plan->duration_frames),
                .riders = std::move(plan->riders),
                .lines = std::move(plan->lines)};
    track.script = pipeline::camera_script(track, claimed);
    pipeline::Trimmings trimmings{.extras = plan->extras, .first_lines = plan->first_lines};
    if (settings.scenery) trimmings.scenery = scenery::draw_scenery(track, claimed, edits.outlines);
    Result<PlannedTrack> planned = pipeline::certify(std::move(track), std::move(claimed), trimmings);
    if (!planned) return planned;
    if (!kept) {
        planned->explanation = plan::explain(*plan, planned->track.choreography->missed);
        planned->unmet_directions = director.unmet(plan->stagings, &planned->track.choreography->cues);
    }
    planned->warnings = shortfalls_of(*plan, material->settings);
    if (const std::string& missing = trimmings.scenery.missing_letters; !missing.empty())
        planned->warnings.push_back(
            fmt::format("the scenery's words lack \"{}\", as no font here has their outlines", missing));
    if (edits.lyrics && planned->track.choreography->music.lyrics.empty())
        planned->warnings.emplace_back("none of the lyrics is sung in this part of the song");
    for (plan::Account& account : plan->accounts) {
        planned->frames_simulated += account.tally.frames;
        planned->guides.push_back(std::move(account.guide));
    }
    return planned;
}

}  // namespace sledsong
