#include "stage/own_choice.hpp"

#include "stage/casting.hpp"
#include "stage/guide/guide.hpp"
#include "stage/lead_hits.hpp"
#include "stage/leaps.hpp"
#include "stage/passages.hpp"
#include "stage/selection.hpp"
#include "stage/set_pieces.hpp"
#include "stage/shaft.hpp"
#include "stage/takeoffs.hpp"

namespace sledsong::stage {

std::vector<int> choose_chords(const Candidates& candidates, const Brief& brief) {
    return follows_the_tune(brief.settings) ? choose_lead(candidates, brief.settings, brief.tuning)
                                            : choose_at_rate(candidates, {}, brief.settings);
}

void stage_own_choice(Staging& staging, const Candidates& candidates, const Brief& brief) {
    const Settings& settings = brief.settings;
    const bool on_tune = follows_the_tune(settings);
    const auto hit_on = [&](const std::vector<int>& indices) {
        staging.hits = hits_on(candidates, indices);
        if (on_tune) even_out_echoes(staging, brief.tuning);
    };
    const std::vector<int> chosen = choose_chords(candidates, brief);
    staging.hits = hits_on(candidates, chosen);
    staging.passages = passages_of(staging, brief.tuning);
    hit_on(chosen);
    const auto choose_leaps = [&] {
        if (!on_tune) return;
        hit_on(chosen);
        hit_on(without_leapt_notes(chosen, staging, brief));
    };
    // Laying it out shows what there is no room for. What takes its place has other crests.
    const auto lay_out = [&] {
        if (settings.riders > 1) return;
        choose_leaps();
        // Nothing can be shown until this is over, so what comes later is eased as he comes to it. But a rate of
        // landings can be kept only if all the set pieces are known.
        constexpr int opening_frames = 3 * 60 * frames_per_second;
        rehearse(staging, {settings, brief.tuning}, on_tune ? opening_frames : all_time.last, choose_leaps);
    };
    place_figures(staging, staging.passages, brief);
    if (on_tune && !keeps_to_a_shaft(settings)) lay_out();
    place_set_pieces(staging, brief, all_time);
    if (keeps_to_a_shaft(settings)) {
        turn_at_walls(staging, candidates, brief, all_time);
    } else {
        lay_out();
    }
    // The hits that a set piece passes over are made up for elsewhere.
    if (!on_tune && !keeps_to_a_shaft(settings))
        staging.hits = hits_on(candidates, choose_at_rate(candidates, staging.placements, settings));
    if (settings.on_notes == OnNotes::both) add_takeoffs(staging, candidates, settings, brief.tuning, all_time);
    if (settings.on_notes == OnNotes::takeoffs) turn_hits_into_takeoffs(staging, settings, all_time);
}

}  // namespace sledsong::stage
