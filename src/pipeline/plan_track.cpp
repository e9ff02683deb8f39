#include <algorithm>

#include "pipeline/planning.hpp"
#include "stage/draft.hpp"
#include "stage/stage_song.hpp"

namespace sledsong {

Result<DirectedDraft> draft_directed_cues(const Song& song, const Settings& settings,
                                          const std::vector<Direction>& directions) {
    const auto given = pipeline::Beginning::of(song, settings, directions);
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
    Result<PlannedTrack> planned = pipeline::plan_unwritten(song, settings, edits, host);
    if (planned) planned->bytes = write_track(planned->track);
    return planned;
}

}  // namespace sledsong
