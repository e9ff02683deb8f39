#include <fmt/core.h>

#include <algorithm>

#include "pipeline/camera_script.hpp"
#include "pipeline/certify.hpp"
#include "pipeline/ordered_song.hpp"
#include "pipeline/title.hpp"
#include "plan/explanation.hpp"
#include "plan/planner.hpp"
#include "sledsong/plan.hpp"
#include "stage/draft.hpp"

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

std::vector<double> energy_by_frame(const stage::Staging& staging) {
    std::vector<double> energies;
    for (const stage::Hit& hit : staging.hits) energies.resize(hit.frame + 1, hit.energy);
    return energies;
}

}  // namespace

Result<std::vector<DraftCue>> draft_cues(const Song& song, const Settings& settings) {
    if (const auto fault = validate(settings)) return *fault;
    const Result<Song> ordered = pipeline::ordered_song(song);
    if (!ordered) return ordered.error();
    const Result<std::vector<stage::Staging>> stagings = stage::stage_song(*ordered, settings);
    if (!stagings) return stagings.error();
    std::vector<DraftCue> draft;
    for (int rider = 0; rider < settings.riders; ++rider) {
        std::ranges::copy(stage::draft_of((*stagings)[rider], rider), std::back_inserter(draft));
    }
    std::ranges::stable_sort(draft, {}, &DraftCue::seconds);
    return draft;
}

Result<PlannedTrack> plan_track(const Song& song, const Settings& settings, const Host& host) {
    return plan_track(song, settings, {}, host);
}

Result<PlannedTrack> plan_track(const Song& song, const Settings& settings, const Edits& edits, const Host& host) {
    if (const auto fault = validate(settings)) return *fault;
    const Result<Song> ordered = pipeline::ordered_song(song);
    if (!ordered) return ordered.error();
    const Result<stage::Tuning> tuning = stage::tuning_with(edits.tuning);
    if (!tuning) return tuning.error();
    const Result<std::vector<stage::Staging>> stagings = stage::stage_song(*ordered, settings, *tuning, edits.cues);
    if (!stagings) return stagings.error();
    const double music_start_seconds = stagings->front().music_start_seconds;
    Result<plan::Plan> plan = plan::plan_ride(*stagings, settings, *tuning, host, edits.retake);
    if (!plan) return plan.error();

    Track track{.label = song.title.empty() ? "Untitled" : song.title,
                .creator = pipeline::credit_for(song),
                .description = description_for(music_start_seconds, settings.riders),
                .duration_frames = plan->duration_frames,
                .riders = std::move(plan->riders),
                .lines = std::move(plan->lines)};
    track.script = pipeline::camera_script(track, plan->cues);
    const scenery::Scenery scenery =
        settings.scenery ? scenery::draw_scenery(track, energy_by_frame(stagings->front()), settings.take)
                         : scenery::Scenery{};
    Result<PlannedTrack> planned = pipeline::certify(std::move(track),
                                                     {.music_start_seconds = music_start_seconds,
                                                      .settings = settings,
                                                      .cues = std::move(plan->cues),
                                                      .missed = std::move(plan->missed),
                                                      .edited_cues = edits.cues,
                                                      .sections = stagings->front().sections},
                                                     scenery);
    if (!planned) return planned;
    planned->explanation = plan::explain(plan->accounts, planned->track.choreography->missed);
    for (plan::Account& account : plan->accounts) {
        planned->frames_simulated += account.tally.frames;
        planned->guides.push_back(std::move(account.guide));
    }
    return planned;
}

}  // namespace sledsong
