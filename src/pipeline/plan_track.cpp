#include <fmt/core.h>

#include "cues/cue_sheet.hpp"
#include "pipeline/certify.hpp"
#include "plan/planner.hpp"
#include "sledsong/plan.hpp"

namespace sledsong {
namespace {

std::string description_for(double music_start_seconds) {
    const std::string start = music_start_seconds >= 0
                                  ? fmt::format("The music starts {:.3f} s into the ride.", music_start_seconds)
                                  : fmt::format("The ride starts {:.3f} s into the music.", -music_start_seconds);
    return fmt::format(
        "{} In linerider.com, open this track, then load the song's audio and set Start Time (seconds) to {:.3f}.",
        start, music_start_seconds);
}

}  // namespace

Result<PlannedTrack> plan_track(const Song& song, const Settings& settings, const Host& host) {
    if (const auto fault = validate(settings)) return *fault;
    const Result<cues::CueSheet> sheet = cues::write_cue_sheet(song, settings);
    if (!sheet) return sheet.error();
    Result<plan::Plan> plan = plan::plan_ride(*sheet, settings, host);
    if (!plan) return plan.error();

    Result<PlannedTrack> planned = pipeline::certify({.label = song.title.empty() ? "Untitled" : song.title,
                                                      .creator = "Sledsong",
                                                      .description = description_for(sheet->music_start_seconds),
                                                      .duration_frames = plan->duration_frames,
                                                      .lines = std::move(plan->lines)},
                                                     {.music_start_seconds = sheet->music_start_seconds,
                                                      .settings = settings,
                                                      .cues = std::move(plan->cues),
                                                      .missed = std::move(plan->missed)});
    if (planned) planned->frames_simulated = plan->frames_simulated;
    return planned;
}

}  // namespace sledsong
