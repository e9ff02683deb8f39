#include "cues/places.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "cues/selection.hpp"

namespace sledsong::cues::places {
namespace {

/// How long a part of a set piece can take, and which way the melody should step over it.
struct Stretch {
    int least_frames;
    int most_frames;
    double rising = 0;  ///< 1 where he gains height, and -1 where he loses much.
};

// The planner's moves are what bound these.
constexpr Stretch loop_stretch{86, 104, -1};
constexpr Stretch arc_stretch{46, 60, 1};
constexpr Stretch high_arc_stretch{72, 90, 0.5};
constexpr Stretch flip_stretch{60, 78, 0.5};
constexpr Stretch climax_stretch{84, 100};
constexpr Stretch up_to_ceiling{26, 38, 1};
constexpr Stretch down_from_ceiling{19, 28, -1};
constexpr Stretch tube_stretch{66, 92};
constexpr Stretch up_quarter_pipe{56, 76, 1};
constexpr Stretch up_to_wall{34, 48, 0.5};
constexpr Stretch down_from_wall{34, 50, -1};
constexpr Stretch before_slam{32, 52, -0.5};
constexpr Stretch after_slam{14, 32};
/// An octave's step the right way, against a chord's weight.
constexpr double step_weight = 3.2;
constexpr int longest_stair_frames = 15;
constexpr int shortest_pause_frames = 42;
constexpr int shortest_silence_frames = 140;

double step_octaves(const Chord& from, const Chord& to) {
    return from.pitched && to.pitched ? std::clamp((to.pitch - from.pitch) / 12.0, -1.0, 1.0) : 0;
}

/// Grows a place a landing at a time. Its merit is the mean of how well they suit.
class Builder {
public:
    Builder(const Form& form, CueKind kind, int chord) : form_(&form), place_{kind, {chord}} {}

    Builder& then(Stretch stretch) { return extend(stretch, 1); }
    Builder& after(Stretch stretch) { return extend(stretch, -1); }

    std::optional<Place> with_merit(double bonus) const {
        if (!fits_) return std::nullopt;
        Place place = place_;
        const double suit = (suit_ + form_->chords[origin()].weight) / count_of(place.chords);
        place.merit = bonus + 0.4 * suit;
        return place;
    }

private:
    int origin() const { return place_.chords[earlier_count_]; }

    Builder& extend(Stretch stretch, int way) {
        const Chords& chords = form_->chords;
        const Chord& from = chords[way > 0 ? place_.chords.back() : place_.chords.front()];
        const int near = from.frame + way * std::max(stretch.least_frames, least_gap_frames(form_->settings));
        const int far = from.frame + way * stretch.most_frames;
        const int end = first_chord_from(chords, (way > 0 ? far : near) + 1);
        std::optional<int> best;
        double best_suit = 0;
        for (int i = first_chord_from(chords, way > 0 ? near : far); i < end; ++i) {
            const double suit = chords[i].weight + step_weight * stretch.rising * way * step_octaves(from, chords[i]);
            if (best && suit <= best_suit) continue;
            best = i;
            best_suit = suit;
        }
        fits_ = fits_ && best.has_value();
        if (!best) return *this;
        place_.chords.insert(way > 0 ? place_.chords.end() : place_.chords.begin(), *best);
        earlier_count_ += way > 0 ? 0 : 1;
        suit_ += best_suit;
        return *this;
    }

    const Form* form_;
    Place place_;
    std::size_t earlier_count_ = 0;
    double suit_ = 0;
    bool fits_ = true;
};

Places on_each_chord(const Form& form, const auto& place_on) {
    Places places;
    for (int chord = 0; chord < count_of(form.chords); ++chord) {
        if (std::optional<Place> place = place_on(chord)) places.push_back(*std::move(place));
    }
    return places;
}

int wait_frames_after(const Form& form, int chord) {
    return chord + 1 < count_of(form.chords) ? form.chords[chord + 1].frame - form.chords[chord].frame : 0;
}

/// From 0 to 1, as the note is held for up to a second.
double held(const Form& form, int chord) {
    return std::min(1.0, static_cast<double>(wait_frames_after(form, chord)) / frames_per_second);
}

/// Its loudness against the mean of the two seconds up to it.
double suddenness(const Form& form, int chord) {
    const Chords& chords = form.chords;
    const int first =
        std::min(first_chord_from(chords, chords[chord].frame - 2 * frames_per_second), std::max(chord - 1, 0));
    double sum = 0;
    for (int i = first; i < chord; ++i) sum += chords[i].loudness;
    return sum > 0 ? chords[chord].loudness * (chord - first) / sum : 1;
}

double in_character(const Form& form, int chord, Character character) {
    return phrase_of(form.phrases, chord).character == character ? 0.3 : 0;
}

/// `--big-jumps` gives flights more time, up to what leaves no hole in the music.
Stretch lengthened(Stretch stretch, const Settings& settings) {
    const int extra = std::min(static_cast<int>(10 * (settings.big_jumps - 1)), 112 - stretch.most_frames);
    return {stretch.least_frames + extra, stretch.most_frames + extra, stretch.rising};
}

std::optional<Place> loop_from(const Form& form, int chord, double bonus) {
    // A loop needs speed, and he is fast where the energy is high.
    return Builder(form, CueKind::loop, chord).then(loop_stretch).with_merit(2.5 * form.chords[chord].energy + bonus);
}

}  // namespace

Places loops(const Form& form) {
    constexpr double figure_bonus = -0.25;  // It is less plainly heard than a repeated bar.
    constexpr double run_bonus = 0.15;      // A run sounds like a loop, and there are fewer of them.
    Places places;
    const auto add = [&](const std::vector<int>& starts, double bonus) {
        for (const int chord : starts) {
            if (auto place = loop_from(form, chord, bonus)) places.push_back(*std::move(place));
        }
    };
    add(find_repeated_bars(form.chords, form.metre), 0);
    add(find_repeated_figures(form.chords), figure_bonus);
    add(find_runs(form.chords), run_bonus);
    return places;
}

Places loops_anywhere(const Form& form) {
    return on_each_chord(form, [&](int chord) { return loop_from(form, chord, 0); });
}

Places arcs(const Form& form) {
    const Stretch stretch = lengthened(arc_stretch, form.settings);
    return on_each_chord(form, [&](int chord) {
        return Builder(form, CueKind::arc, chord)
            .then(stretch)
            .with_merit(held(form, chord) + std::min(form.chords[chord].energy, 0.3));
    });
}

Places high_arcs(const Form& form) {
    const Stretch stretch = lengthened(high_arc_stretch, form.settings);
    return on_each_chord(form, [&](int chord) {
        return Builder(form, CueKind::arc, chord)
            .then(stretch)
            .with_merit(held(form, chord) + form.chords[chord].energy);
    });
}

Places flips(const Form& form) {
    const Stretch stretch = lengthened(flip_stretch, form.settings);
    Places places = on_each_chord(form, [&](int chord) {
        return Builder(form, CueKind::flip, chord)
            .then(stretch)
            .with_merit(0.5 * held(form, chord) + form.chords[chord].energy);
    });
    for (Place& place : places) {
        place.backwards = step_octaves(form.chords[place.chords.front()], form.chords[place.chords.back()]) > 0.2;
    }
    return places;
}

Places climaxes(const Form& form) {
    const bool flips = form.settings.set_pieces.has(CueKind::flip) && form.settings.excitement > 0.3;
    const CueKind kind = flips ? CueKind::flip : CueKind::arc;
    const double loudest = std::ranges::max(form.chords, {}, &Chord::loudness).loudness;
    Places places = on_each_chord(form, [&](int chord) {
        const Chord& great = form.chords[chord];
        // Of two equal moments, the later is the one that the piece has been leading to.
        const double lateness = static_cast<double>(chord) / count_of(form.chords);
        return Builder(form, kind, chord)
            .after(lengthened(climax_stretch, form.settings))
            .with_merit(3 * great.energy + 1.5 * great.loudness / std::max(loudest, 1.0) + 0.2 * lateness);
    });
    for (Place& place : places) place.climax = true;
    return places;
}

Places ceilings(const Form& form) {
    return on_each_chord(form, [&](int chord) {
        return Builder(form, CueKind::ceiling, chord)
            .after(up_to_ceiling)
            .then(down_from_ceiling)
            .with_merit(0.6 * form.chords[chord].energy);
    });
}

Places zigzags(const Form& form) {
    return on_each_chord(form, [&](int chord) {
        return Builder(form, CueKind::zigzag, chord)
            .after(up_to_ceiling)
            .then(down_from_ceiling)
            .then(up_to_ceiling)
            .then(down_from_ceiling)
            .with_merit(0.6 * form.chords[chord].energy + in_character(form, chord, Character::driving));
    });
}

Places tubes(const Form& form) {
    return on_each_chord(form, [&](int chord) {
        const double murmur =
            in_character(form, chord, Character::flowing) + in_character(form, chord, Character::building);
        return Builder(form, CueKind::tube, chord)
            .then(tube_stretch)
            .with_merit(murmur - std::abs(form.chords[chord].energy - 0.4) - held(form, chord));
    });
}

Places stairs(const Form& form) {
    constexpr int fewest_steps = 4;
    constexpr int most_steps = 8;
    const Chords& chords = form.chords;
    return on_each_chord(form, [&](int chord) -> std::optional<Place> {
        Place place{CueKind::stairs, {chord}};
        double octaves = 0;
        while (count_of(place.chords) <= most_steps) {
            const Chord& last = chords[place.chords.back()];
            const int next = first_chord_from(chords, last.frame + std::max(6, least_gap_frames(form.settings)));
            if (next == count_of(chords) || chords[next].frame > last.frame + longest_stair_frames) break;
            const double step = step_octaves(last, chords[next]);
            if (step == 0 || step * octaves < 0) break;
            octaves += step;
            place.chords.push_back(next);
        }
        // Going down is what stairs do best.
        place.merit = 0.2 * count_of(place.chords) + (octaves < 0 ? 0.4 : 0) + 0.2 * chords[chord].weight;
        return count_of(place.chords) > fewest_steps ? std::optional(place) : std::nullopt;
    });
}

Places slams(const Form& form) {
    return on_each_chord(form, [&](int chord) -> std::optional<Place> {
        const double sudden = suddenness(form, chord);
        if (sudden < 1.8 || form.chords[chord].energy < 0.35) return std::nullopt;
        return Builder(form, CueKind::slam, chord)
            .after(before_slam)
            .then(after_slam)
            .with_merit(0.3 * std::min(sudden, 4.0) + form.chords[chord].energy);
    });
}

Places falls(const Form& form) {
    const double loudest = std::ranges::max(form.chords, {}, &Chord::loudness).loudness;
    return on_each_chord(form, [&](int chord) -> std::optional<Place> {
        if (wait_frames_after(form, chord) < std::max(shortest_pause_frames, least_gap_frames(form.settings)))
            return std::nullopt;
        const double greatness = form.chords[chord + 1].loudness / std::max(loudest, 1.0);
        if (greatness < 0.4 || suddenness(form, chord + 1) < 1) return std::nullopt;
        return Place{CueKind::fall, {chord, chord + 1}, greatness + form.chords[chord + 1].energy};
    });
}

Places hills(const Form& form) {
    return on_each_chord(form, [&](int chord) -> std::optional<Place> {
        if (wait_frames_after(form, chord) < shortest_silence_frames) return std::nullopt;
        return Place{CueKind::hills, {chord, chord + 1}, static_cast<double>(wait_frames_after(form, chord))};
    });
}

std::optional<Place> asked_for(const Form& form, CueKind kind, std::span<const int> landings) {
    constexpr int longest_flight_frames = 112;
    constexpr int any_frames = 1 << 28;
    constexpr Stretch stair{4, longest_stair_frames};
    const std::map<CueKind, std::vector<Stretch>> shapes{
        {CueKind::loop, {loop_stretch}},
        {CueKind::arc, {{arc_stretch.least_frames, longest_flight_frames}}},
        {CueKind::flip, {{flip_stretch.least_frames, longest_flight_frames}}},
        {CueKind::ceiling, {up_to_ceiling, down_from_ceiling}},
        {CueKind::zigzag, {up_to_ceiling, down_from_ceiling, up_to_ceiling, down_from_ceiling}},
        {CueKind::wall, {up_to_wall, down_from_wall}},
        {CueKind::turnaround, {up_quarter_pipe, down_from_wall}},
        {CueKind::tube, {tube_stretch}},
        {CueKind::stairs, {stair, stair, stair, stair}},
        {CueKind::slam, {before_slam, after_slam}},
        {CueKind::fall, {{shortest_pause_frames, longest_flight_frames}}},
        {CueKind::hills, {{shortest_silence_frames, any_frames}}},
    };
    const auto shape = shapes.find(kind);
    if (shape == shapes.end()) return std::nullopt;
    Place place{kind, {landings.front()}};
    for (const Stretch& stretch : shape->second) {
        const int from = place.chords.back();
        const auto frames_to = [&](int chord) { return form.chords[chord].frame - form.chords[from].frame; };
        const auto landing = std::ranges::lower_bound(landings, stretch.least_frames, {}, frames_to);
        if (landing != landings.end() && frames_to(*landing) <= stretch.most_frames) {
            place.chords.push_back(*landing);
        } else if (const auto other = Builder(form, kind, from).then(stretch).with_merit(0)) {
            place.chords.push_back(other->chords.back());
        } else {
            return std::nullopt;
        }
    }
    return place;
}

std::optional<Place> turn_at(const Form& form, const Phrase& phrase) {
    const auto turn = [&](CueKind kind, Stretch approach) -> std::optional<Place> {
        if (!form.settings.set_pieces.has(kind)) return std::nullopt;
        return Builder(form, kind, phrase.first)
            .after(approach)
            .then(down_from_wall)
            .with_merit(phrase.novelty - form.chords[phrase.first].energy);
    };
    const std::optional<Place> pipe = turn(CueKind::turnaround, up_quarter_pipe);
    const std::optional<Place> wall = turn(CueKind::wall, up_to_wall);
    return wall && (!pipe || suddenness(form, phrase.first) > 1.5) ? wall : pipe;
}

}  // namespace sledsong::cues::places
