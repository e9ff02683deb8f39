#include "planning.hpp"

#include "input.hpp"
#include "media_work.hpp"
#include "pipeline/planning.hpp"
#include "progress_bar.hpp"
#include "settings/presets.hpp"
#include "settings/values.hpp"
#include "stage/tuning.hpp"
#include "threads.hpp"

namespace sledsong::cli {

Result<Settings> settings_for(const PlanningFlags& flags) {
    Result<Settings> chosen = settings::preset_named(flags.preset);
    if (!chosen) return chosen;
    for (const auto& [setting, text] : flags.typed_settings) {
        if (const auto fault = assign(*chosen, *setting, text)) return *fault;
    }
    if (const auto fault = validate(*chosen)) return *fault;
    return chosen;
}

Result<Edits> edits_for(const PlanningFlags& flags) {
    Edits edits{.tuning = flags.tuning.value_or(""), .outlines = font_outlines()};
    if (const auto tuning = stage::tuning_with(edits.tuning); !tuning) return tuning.error();
    if (flags.directions_path) {
        Result<std::vector<Direction>> directions = load_directions(*flags.directions_path);
        if (!directions) return about(*flags.directions_path, directions.error());
        if (directions->empty()) warn(*flags.directions_path, "it holds no directions");
        edits.directions = *std::move(directions);
    }
    if (flags.lyrics_path) {
        Result<Lyrics> lyrics = load_lyrics(*flags.lyrics_path);
        if (!lyrics) return about(*flags.lyrics_path, lyrics.error());
        edits.lyrics = *std::move(lyrics);
    }
    if (!flags.cues_path) return edits;
    Result<std::vector<DraftCue>> cues = load_cues(*flags.cues_path);
    if (!cues) return about(*flags.cues_path, cues.error());
    edits.cues = *std::move(cues);
    return edits;
}

Result<PlannedTrack> plan_with_progress(const Song& song, const Settings& chosen, const Edits& edits,
                                        const PlanningFlags& flags) {
    ProgressBar bar("Planning");
    Host host = host_on(flags.threads);
    host.simd = !flags.no_simd;
    host.progress = [&](double share) {
        bar.show(share);
        return true;
    };
    return pipeline::plan_unwritten(song, chosen, edits, host);
}

}  // namespace sledsong::cli
