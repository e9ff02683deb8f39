#include "cues/programme.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <set>

#include "cues/selection.hpp"

namespace sledsong::cues {
namespace {

/// How often a kind of set piece comes.
struct Slot {
    Places (*find)(const Form&);
    double per_minute;  ///< At the default excitement.
    int apart_seconds;
    int fewest = 0;  ///< Even at the cost of landings, though only one for each 12 s.
};

constexpr Slot climax_slot{places::climaxes, 0.1, 120, 1};
constexpr Slot loop_slot{places::loops, 1.85, 10, 3};
constexpr double turns_and_returns_per_minute = 0.35;
constexpr int forced_loop_seconds = 7;

/// In order of precedence. Those above have had their pick.
constexpr std::array slots{
    Slot{places::falls, 1, 15},       Slot{places::hills, 1000, 0, 1000}, Slot{places::flips, 0.9, 12},
    Slot{places::zigzags, 0.2, 30},   Slot{places::slams, 0.6, 12},       Slot{places::high_arcs, 0.6, 12, 1},
    Slot{places::ceilings, 0.55, 12}, Slot{places::stairs, 0.5, 10},      Slot{places::tubes, 0.5, 20},
    Slot{places::arcs, 5.7, 2, 3},
};

/// The frames before its first landing in which he gathers what it needs.
int lead_in_frames(const Place& place) {
    if (place.climax) return 70;
    if (place.kind == CueKind::hills || place.kind == CueKind::fall) return 0;
    return place.kind == CueKind::loop ? 44 : 14;
}

/// The fewer the kinds that are wanted, the more often each comes.
double scarcity_of(const SetPieces& wanted) {
    int all = 0;
    int chosen = 0;
    for (auto kind = static_cast<int>(CueKind::loop); kind <= static_cast<int>(CueKind::hills); ++kind, ++all) {
        chosen += wanted.has(static_cast<CueKind>(kind)) ? 1 : 0;
    }
    return std::sqrt(static_cast<double>(all) / std::max(chosen, 1));
}

/// Takes set pieces while they keep their distance and leave enough landings.
class Programme {
public:
    explicit Programme(const Form& form) : form_(&form), densest_(densest_landings(form.chords, form.settings)) {
        const Chords& chords = form.chords;
        // Whoever asks for a high rate wants the notes marked more than he wants set pieces.
        rate_comes_first_ = form.settings.landings_per_second > 3;
        const int possible = count_of(densest_);
        const int wanted = wanted_landings(chords, form.settings);
        spare_landings_ = wanted >= possible && !rate_comes_first_ ? 0.06 * possible : possible - wanted;
        spare_chords_ = std::max(0.5 * wanted, 6.0);
        // Half as long again as the opening landings should take, be they held back by the rate or by the notes.
        const int opening = opening_landings * 3 / 2;
        earliest_frame_ = std::max(
            chords.front().frame + static_cast<int>(opening * frames_per_second / form.settings.landings_per_second),
            chords[densest_[std::min(opening, possible - 1)]].frame);
        for (int chord = 0; chord < count_of(chords); ++chord) {
            if (const std::optional<int> source = form.echoes[chord]) returns_[*source].push_back(chord);
        }
    }

    int wanted_count(double per_minute) const {
        const double excitement = form_->settings.excitement;
        // Rounded generously, so that a short song shows most kinds once.
        return static_cast<int>(0.65 + per_minute * minutes() * excitement * (1.35 + 0.53 * excitement) *
                                           scarcity_of(form_->settings.set_pieces));
    }

    void fill(const Slot& slot) {
        const Places places = by_merit(slot.find(*form_));
        const int fewest = std::min(slot.fewest, static_cast<int>(minutes() * 5));
        const int wanted = std::max(fewest, wanted_count(slot.per_minute));
        const int apart_frames = slot.apart_seconds * frames_per_second;
        // Wide apart at first, so that they do not all crowd into the loudest passage.
        const int spread_frames = static_cast<int>(minutes() * 30 * frames_per_second / std::max(wanted, 1));
        taken_.clear();
        take(places, wanted, std::max(apart_frames, spread_frames), true);
        take(places, wanted, apart_frames, true);
        take(places, fewest, apart_frames, rate_comes_first_);
    }

    void fill_loops() {
        if (form_->settings.loops == Loops::off) return;
        const int fewest = std::min(loop_slot.fewest, static_cast<int>(minutes() * 5));
        if (form_->settings.loops == Loops::force) {
            const Places all = by_merit(places::loops(*form_));
            taken_.clear();
            take(all, count_of(all), forced_loop_seconds * frames_per_second, false);
        } else {
            fill(loop_slot);
        }
        if (count_of(taken_) >= fewest) return;
        take(by_merit(places::loops_anywhere(*form_)), fewest, loop_slot.apart_seconds * frames_per_second,
             rate_comes_first_);
    }

    /// He turns where a section begins, and turns back a phrase or two later, since he rides leftwards backwards.
    void fill_turns() {
        constexpr int shortest_return_frames = 8 * frames_per_second;
        constexpr int longest_return_frames = 22 * frames_per_second;
        const std::vector<Phrase>& phrases = form_->phrases;
        std::vector<std::pair<Place, Place>> pairs;
        for (std::size_t i = 0; i < phrases.size(); ++i) {
            std::optional<Place> out = places::turn_at(*form_, phrases[i]);
            for (std::size_t j = i + 1; out && j < phrases.size(); ++j) {
                const int frames = frame_of(phrases[j].first) - frame_of(phrases[i].first);
                if (frames > longest_return_frames) break;
                const std::optional<Place> back = places::turn_at(*form_, phrases[j]);
                if (frames < shortest_return_frames || !back) continue;
                out->backwards = true;
                pairs.emplace_back(*out, *back).first.merit += back->merit + (phrases[i].opens_section ? 1 : 0);
            }
        }
        std::ranges::stable_sort(pairs, std::greater{}, [](const auto& pair) { return pair.first.merit; });
        taken_.clear();
        for (const auto& [out, back] : pairs) {
            if (count_of(taken_) >= 2 * wanted_count(turns_and_returns_per_minute)) return;
            if (!may_take(out, longest_return_frames, true) || !may_take(back, longest_return_frames, true)) continue;
            add(out);
            add(back);
        }
    }

    Places in_order() && {
        Places places;
        for (auto& [frame, place] : chosen_) places.push_back(std::move(place));
        return places;
    }

private:
    static Places by_merit(Places places) {
        std::ranges::stable_sort(places, std::greater{}, &Place::merit);
        return places;
    }

    double minutes() const { return (form_->chords.back().seconds - form_->chords.front().seconds) / 60; }
    int frame_of(int chord) const { return form_->chords[chord].frame; }

    void take(const Places& places, int total, int apart_frames, bool keeps_rate) {
        for (const Place& place : places) {
            if (count_of(taken_) >= total) return;
            if (!may_take(place, apart_frames, keeps_rate)) continue;
            add(place);
            if (!place.climax) take_echoes(place, total + total / 4, apart_frames);
        }
    }

    /// A passage that comes back is ridden the same way.
    void take_echoes(const Place& place, int total, int apart_frames) {
        const auto source_of = [&](int chord) { return form_->echoes[chord].value_or(chord); };
        const int source = source_of(place.chords.front());
        std::vector<int> starts = returns_[source];
        starts.push_back(source);
        for (const int start : starts) {
            Place echo = place;
            for (int& chord : echo.chords) chord += start - place.chords.front();
            const auto returns = [&](int copy, int model) {
                const int drift = copy < count_of(form_->chords) ? frame_of(copy) - frame_of(start) - frame_of(model) +
                                                                       frame_of(place.chords.front())
                                                                 : 0;
                return copy < count_of(form_->chords) && source_of(copy) == source_of(model) && std::abs(drift) <= 2;
            };
            // The same notes played much more softly leave him too slow for it.
            const double softer = form_->chords[place.chords.front()].energy - form_->chords[start].energy;
            if (count_of(taken_) < total && softer < 0.15 && std::ranges::equal(echo.chords, place.chords, returns) &&
                may_take(echo, apart_frames, true)) {
                add(echo);
            }
        }
    }

    bool leaves_room(const Place& earlier, const Place& later) const {
        const int between_frames = frame_of(later.chords.front()) - frame_of(earlier.chords.back());
        // A silence gives time to recover from one piece and to gather speed for the next.
        if (earlier.kind == CueKind::hills || later.kind == CueKind::hills) {
            return between_frames == 0 ||
                   between_frames >= std::max(least_gap_frames(form_->settings), recovery_frames(earlier.kind));
        }
        return between_frames >=
               std::max({least_gap_frames(form_->settings), recovery_frames(earlier.kind), lead_in_frames(later)});
    }

    bool may_take(const Place& place, int apart_frames, bool keeps_rate) const {
        const int frame = frame_of(place.chords.front());
        if (!form_->settings.set_pieces.has(place.kind)) return false;
        const int opening_frames = frame - frame_of(0);
        if (place.kind == CueKind::hills ? opening_frames > 0 && opening_frames < least_gap_frames(form_->settings)
                                         : frame < earliest_frame_)
            return false;
        const auto too_close = [&](int from, int to) {
            return frame_of(to) - frame_of(from) < least_gap_frames(form_->settings);
        };
        if (std::ranges::adjacent_find(place.chords, too_close) != place.chords.end()) return false;
        if (const auto near = taken_.upper_bound(frame - apart_frames);
            near != taken_.end() && *near < frame + apart_frames) {
            return false;
        }
        const auto next = chosen_.lower_bound(frame);
        if (next != chosen_.end() && !leaves_room(place, next->second)) return false;
        if (next != chosen_.begin() && !leaves_room(std::prev(next)->second, place)) return false;
        return !keeps_rate ||
               (swallowed_by(place) <= std::max(spare_landings_, 0.0) && count_of(place.chords) <= spare_chords_);
    }

    int swallowed_by(const Place& place) const {
        const int end = first_chord_from(form_->chords, frame_of(place.chords.back()) + recovery_frames(place.kind));
        const auto within = std::ranges::lower_bound(densest_, std::max(end, place.chords.back() + 1)) -
                            std::ranges::lower_bound(densest_, place.chords.front());
        return std::max(0, static_cast<int>(within) - count_of(place.chords));
    }

    void add(const Place& place) {
        spare_landings_ -= swallowed_by(place);
        spare_chords_ -= count_of(place.chords);
        taken_.insert(frame_of(place.chords.front()));
        chosen_.emplace(frame_of(place.chords.front()), place);
    }

    const Form* form_;
    std::vector<int> densest_;
    std::map<int, std::vector<int>> returns_;  ///< The chords that echo each one.
    bool rate_comes_first_ = false;
    double spare_landings_ = 0;  ///< How many more may be passed over.
    double spare_chords_ = 0;    ///< How many more may be asked for by set pieces, which matters at a low rate.
    int earliest_frame_ = 0;
    std::map<int, Place> chosen_;  ///< By first frame.
    std::set<int> taken_;          ///< The first frames of those from the slot in hand.
};

}  // namespace

int recovery_frames(CueKind kind) {
    const bool lands_steeply =
        kind == CueKind::loop || kind == CueKind::flip || kind == CueKind::arc || kind == CueKind::fall;
    return lands_steeply ? 14 : 0;
}

Places choose_set_pieces(const Form& form) {
    Programme programme(form);
    programme.fill(climax_slot);
    programme.fill_loops();
    programme.fill_turns();
    for (const Slot& slot : slots) programme.fill(slot);
    return std::move(programme).in_order();
}

}  // namespace sledsong::cues
