#include "stage/takeoffs.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "stage/figures/figure.hpp"
#include "stage/guide/wishes.hpp"
#include "stage/selection.hpp"

namespace sledsong::stage {
namespace {

constexpr int least_runway_frames = 5;
constexpr int least_airborne_frames = 7;
/// After a longer one that nothing has prepared, he would come down too steeply to ride on.
constexpr int longest_airborne_frames = 42;

struct Chance {
    int hit_frame = 0;
    Takeoff takeoff;
    double merit = 0;
};

std::optional<Chance> best_chance(const Wishes& wishes, int hit, const Candidates& candidates) {
    constexpr double least_flight_frames = 10;
    constexpr double leeway_share = 0.14;
    const Touch& touch = wishes.touches[hit];
    const int from = wishes.hits[hit].frame;
    const int to = wishes.end_of_hop(hit);
    const bool in_shape = wishes.touches[hit + 1].changes_hand || touch.changes_hand || touch.somersault != 0 ||
                          (wishes.frames[to - 1].firm && !touch.set);
    if (in_shape || touch.flight_frames < least_flight_frames) return std::nullopt;
    // Only a jump has a height to lose.
    const double leeway =
        touch.set || touch.flight_frames > 27 ? leeway_share * touch.flight_frames : 0.3 * touch.flight_frames;
    const auto wished = static_cast<int>(to - touch.flight_frames);
    std::optional<Chance> best;
    for (int i =
             first_candidate_from(candidates, std::max(from + least_runway_frames, wished - static_cast<int>(leeway)));
         i < count_of(candidates) &&
         candidates[i].hit.frame <= std::min(to - 2 - least_airborne_frames, wished + static_cast<int>(leeway));
         ++i) {
        const Hit& chord = candidates[i].hit;
        const double merit = chord.weight + touch.flight_frames / frames_per_second;
        if (!best || merit > best->merit) best = Chance{from, {chord.frame, chord.pitch, chord.note_seconds}, merit};
    }
    return best;
}

/// Whether a placement has fixed how he goes from this frame.
bool is_spoken_for(const Staging& staging, int frame) {
    return std::ranges::any_of(staging.placements, [&](const Placement& placement) {
        return placement.span().holds(frame) &&
               (!figure_for(placement.kind).is_ground || std::ranges::binary_search(placement.marks, frame));
    });
}

}  // namespace

void add_takeoffs(Staging& staging, const Candidates& candidates, const Settings& settings, const Tuning& tuning,
                  Span within) {
    const Wishes wishes = wishes_for(staging, settings, tuning);
    std::vector<Chance> chances;
    for (int hit = 1; hit + 1 < count_of(wishes.hits); ++hit) {
        if (!within.holds(wishes.hits[hit].frame) || wishes.hits[hit].takeoff) continue;
        if (const auto chance = best_chance(wishes, hit, candidates)) chances.push_back(*chance);
    }
    std::ranges::stable_sort(chances, std::greater{}, &Chance::merit);
    chances.resize(static_cast<std::size_t>(std::ceil((0.4 + 0.5 * settings.excitement) * count_of(chances))));
    for (const Chance& chance : chances)
        staging.hits[first_hit_from(staging.hits, chance.hit_frame)].takeoff = chance.takeoff;
}

void place_takeoffs(Staging& staging, const std::vector<Takeoff>& takeoffs) {
    const Hits ridden = staging.hits_to_ride();
    Hits& hits = staging.hits;
    for (const Takeoff& takeoff : takeoffs) {
        const int next = first_hit_from(ridden, takeoff.frame);
        int from = next > 0 ? first_hit_from(hits, ridden[next - 1].frame) : 0;
        while (from + 1 < count_of(hits) && !hits[from + 1].on_note && hits[from + 1].frame < takeoff.frame) ++from;
        const std::optional<Takeoff> before = hits[from].takeoff;
        const int since = takeoff.frame - (before ? before->frame + least_airborne_frames : hits[from].frame);
        if (next == 0 || next == count_of(ridden) || since < least_runway_frames ||
            ridden[next].frame - takeoff.frame < least_airborne_frames) {
            staging.refused.push_back({{.kind = CueKind::takeoff, .frame = takeoff.frame}, Cause::no_room});
            continue;
        }
        const auto land_softly = [&](int frame) {
            from = first_hit_from(hits, frame);
            hits.insert(hits.begin() + from, soft_landing(frame, hits[from - 1]));
        };
        if (before && hits[from + 1].frame > takeoff.frame) {
            land_softly(before->frame + std::clamp(3 * (takeoff.frame - before->frame) / 5, least_airborne_frames,
                                                   longest_airborne_frames));
        }
        hits[from].takeoff = takeoff;
        if (ridden[next].frame - takeoff.frame > 3 * longest_airborne_frames &&
            hits[from + 1].frame == ridden[next].frame)
            land_softly(takeoff.frame + longest_airborne_frames);
    }
}

void turn_hits_into_takeoffs(Staging& staging, const Settings& settings, Span within) {
    constexpr int least_note_frames = 14;
    constexpr double flight_share = 0.6;
    const Hits& notes = staging.hits;
    Hits hits{notes.front()};
    for (int i = 1; i < count_of(notes); ++i) {
        const Hit& note = notes[i];
        const int gap = note.frame - notes[i - 1].frame;
        const bool leaves = i + 1 < count_of(notes) && within.holds(notes[i - 1].frame) && within.holds(note.frame) &&
                            note.on_note && !note.asked &&
                            std::min(gap, notes[i + 1].frame - note.frame) >= least_note_frames &&
                            !is_spoken_for(staging, note.frame);
        if (hits.back().takeoff && within.holds(notes[i - 1].frame) &&
            (leaves || gap > longest_airborne_frames + least_note_frames)) {
            const int flight = std::min({longest_airborne_frames, static_cast<int>(flight_share * gap),
                                         leaves ? gap : gap - least_gap_frames(settings)});
            const int frame = notes[i - 1].frame + flight;
            if (leaves || frame - hits.back().frame >= least_gap_frames(settings))
                hits.push_back(soft_landing(frame, note));
        }
        if (leaves) {
            hits.back().takeoff = Takeoff{note.frame, note.pitch, note.note_seconds};
        } else {
            hits.push_back(note);
        }
    }
    staging.hits = std::move(hits);
}

void drop_unfit_takeoffs(Staging& staging, const Settings& settings, const Tuning& tuning, Span within) {
    const Wishes wishes = wishes_for(staging, settings, tuning);
    for (int i = wishes.hit_on(within.first); i < wishes.hit_on(within.last); ++i) {
        const Hit& hit = wishes.hits[i];
        if (!hit.takeoff) continue;
        const Touch& touch = wishes.touches[i];
        const int flight_frames = wishes.end_of_hop(i) - hit.takeoff->frame;
        const bool too_high = !touch.set && flight_frames > 1.5 * longest_airborne_frames * hit.lift;
        if (flight_frames < least_airborne_frames || too_high || touch.somersault != 0 ||
            std::abs(flight_frames - touch.flight_frames) > 1)
            staging.hits[first_hit_from(staging.hits, hit.frame)].takeoff.reset();
    }
}

}  // namespace sledsong::stage
