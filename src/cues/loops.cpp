#include "cues/loops.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <set>

#include "cues/repeats.hpp"
#include "sledsong/line.hpp"

namespace sledsong::cues {
namespace {

constexpr int shortest_loop_frames = 80;
constexpr int longest_loop_frames = 104;

// From the start of one loop to the start of the next.
constexpr int spacing_frames = 10 * frames_per_second;
constexpr int forced_spacing_frames = 7 * frames_per_second;

struct Place {
    Span span;
    double merit = 0;
};

/// A loop from `first` to the weightiest chord within its reach.
std::optional<Place> place_from(const Chords& chords, int first, double bonus) {
    const auto soonest = chords.begin() + first_chord_from(chords, chords[first].frame + shortest_loop_frames);
    const auto end = chords.begin() + first_chord_from(chords, chords[first].frame + longest_loop_frames + 1);
    if (soonest == end) return std::nullopt;
    const auto last = std::ranges::max_element(soonest, end, {}, &Chord::weight);
    // A loop needs speed, and he is fast where the energy is high.
    const double merit = chords[first].energy + 0.15 * (chords[first].weight + last->weight) + bonus;
    return Place{{first, static_cast<int>(last - chords.begin())}, merit};
}

void add_places(const Chords& chords, const std::vector<int>& starts, double bonus, std::vector<Place>& places) {
    for (const int first : starts) {
        if (const auto place = place_from(chords, first, bonus)) places.push_back(*place);
    }
}

/// Takes loops while they keep their distance and leave enough landings.
class Programme {
public:
    Programme(const Chords& chords, const Settings& settings)
        : chords_(chords), densest_(densest_landings(chords, settings)) {
        constexpr double kept_share = 0.97;
        const int possible = count_of(densest_);
        spare_landings_ = possible - kept_share * std::min(possible, wanted_landings(chords, settings));
        // Half as long again as the opening landings should take, be they held back by the rate or by the notes.
        const int opening = landings_before_loops * 3 / 2;
        earliest_frame_ = std::max(
            chords.front().frame + static_cast<int>(opening * frames_per_second / settings.landings_per_second),
            chords[densest_[std::min(opening, possible - 1)]].frame);
    }

    void fill(std::vector<Place> places, int total, int apart_frames, bool keeps_rate) {
        std::ranges::stable_sort(places, std::greater{}, &Place::merit);
        for (const Place& place : places) {
            if (count_of(loops_) >= total) return;
            const int frame = chords_[place.span.first].frame;
            const int swallowed = landings_within(place.span);
            if (!is_free(frame, apart_frames) || (keeps_rate && swallowed > spare_landings_)) continue;
            spare_landings_ -= swallowed;
            start_frames_.insert(frame);
            loops_.push_back(place.span);
        }
    }

    std::vector<Span> in_order() && {
        std::ranges::sort(loops_, {}, &Span::first);
        return std::move(loops_);
    }

private:
    bool is_free(int frame, int apart_frames) const {
        const auto neighbour = start_frames_.upper_bound(frame - apart_frames);
        return frame >= earliest_frame_ && (neighbour == start_frames_.end() || *neighbour >= frame + apart_frames);
    }

    int landings_within(Span span) const {
        return static_cast<int>(std::ranges::lower_bound(densest_, span.last) -
                                std::ranges::upper_bound(densest_, span.first));
    }

    const Chords& chords_;
    std::vector<int> densest_;
    double spare_landings_ = 0;
    int earliest_frame_ = 0;
    std::set<int> start_frames_;
    std::vector<Span> loops_;
};

}  // namespace

std::vector<Span> place_loops(const Chords& chords, const Metre& metre, const Echoes& echoes,
                              const Settings& settings) {
    if (settings.loops == Loops::off) return {};
    const std::vector<int> bars = find_repeated_bars(chords, metre);
    const std::vector<int> figures = find_repeated_figures(chords);
    const std::vector<int> runs = find_runs(chords);
    const bool comes_back = std::ranges::any_of(echoes, [](const auto& source) { return source.has_value(); });
    if (bars.empty() && figures.empty() && runs.empty() && !comes_back) return {};
    constexpr double figure_bonus = -0.25;  // It is less plainly heard than a repeated bar.
    constexpr double run_bonus = 0.15;      // A run sounds like a loop, and there are fewer of them.
    std::vector<Place> places;
    add_places(chords, bars, 0, places);
    add_places(chords, figures, figure_bonus, places);
    add_places(chords, runs, run_bonus, places);

    const double seconds = chords.back().seconds - chords.front().seconds;
    const int fewest = std::min(3, static_cast<int>(seconds / 18));
    const int wanted = std::max(fewest, static_cast<int>(std::round(seconds * (0.011 + 0.04 * settings.excitement))));
    Programme programme(chords, settings);
    if (settings.loops == Loops::force) {
        programme.fill(places, count_of(places), forced_spacing_frames, false);
    } else {
        // Wide apart at first, so that they do not all crowd into the loudest passage.
        const int spread_frames = static_cast<int>(seconds * frames_per_second / (2 * std::max(wanted, 1)));
        programme.fill(places, wanted, std::max(spacing_frames, spread_frames), true);
        programme.fill(places, wanted, spacing_frames, true);
    }

    // Every song gets a few, on its liveliest chords if need be. But whoever asks for a rate this high wants the notes
    // marked more than he wants loops.
    const bool keeps_rate = settings.loops != Loops::force && settings.landings_per_second > 3;
    programme.fill(places, fewest, spacing_frames, keeps_rate);
    places.clear();
    for (int chord = 0; chord < count_of(chords); ++chord) {
        if (const auto place = place_from(chords, chord, 0)) places.push_back(*place);
    }
    programme.fill(places, fewest, spacing_frames, keeps_rate);
    return std::move(programme).in_order();
}

}  // namespace sledsong::cues
