#include "listen/lead.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <utility>

namespace sledsong::listen {
namespace {

/// One part fills this much at most, before the others are heard again.
constexpr double longest_turn_seconds = 10;
constexpr double longest_ringing_seconds = 2.1;
constexpr double closest_filling_seconds = 0.16;
/// A note is passed over if it has less than this share of the appeal of one so near.
constexpr double outshone_share = 0.4;
constexpr double outshining_seconds = 0.6;
constexpr double least_appeal = 0.05;  ///< Of a note that is surely not the tune.
/// A line that lies below this on average is a bass.
constexpr int lowest_riff_pitch = 52;

/// The onsets from `first` up to `end`.
struct OnsetRange {
    int first = 0;
    int end = 0;
};

/// A note that could lead while the tune rests.
struct Filler {
    const Note* note = nullptr;
    int onset = 0;
    double appeal = 0;
};

class Leads {
public:
    Leads(const Onsets& onsets, const Tune& tune) : onsets_(onsets), tune_(tune), chords_(onsets.size()) {
        for (int i = 0; i < count_of(onsets); ++i) {
            if (tune.notes[i]) {
                set(i, *tune.notes[i], Lead::tune);
            } else {
                set(i, *onsets[i].top, Lead::none);
                chords_[i].seconds = onsets[i].seconds;
            }
        }
    }

    std::vector<Chord> finish() && {
        insist_on(0);
        insist_on(count_of(onsets_) - 1);
        // Each pass leaves shorter waits, which the next best part may fill.
        constexpr int passes_for_parts = 3;
        for (int pass = 0; pass < passes_for_parts; ++pass) fill_waits(&Leads::follow_a_part);
        fill_waits(&Leads::follow_the_beat);
        fill_waits(&Leads::follow_any_drum);
        close_holes();
        lead_closing_chords();
        return std::move(chords_);
    }

private:
    void set(int onset, const Note& note, Lead lead) {
        chords_[onset] = {.seconds = note.onset_seconds,
                          .held_seconds = note.duration_seconds,
                          .pitch = note.pitch,
                          .pitched = !note.drum,
                          .part = note.part,
                          .lead = lead};
    }

    void insist_on(int onset) {
        if (chords_[onset].lead != Lead::none) return;
        const Note& top = *onsets_[onset].top;
        set(onset, top, top.drum ? Lead::drums : top.pitch < lowest_riff_pitch ? Lead::bass : Lead::riff);
    }

    void fill_waits(void (Leads::*fill)(OnsetRange)) {
        for (int last = 0, next = 1; next < count_of(chords_); ++next) {
            if (chords_[next].lead == Lead::none) continue;
            const Chord& before = chords_[std::exchange(last, next)];
            if (chords_[next].seconds - before.seconds <= longest_wait_seconds) continue;
            // Only the tune has a note to let ring; the others hand over at once.
            const auto room = [](const Chord& chord, double seconds) {
                return chord.lead == Lead::tune ? seconds : closest_filling_seconds;
            };
            const double ringing = std::clamp(before.held_seconds, room_after_tune_seconds, longest_ringing_seconds);
            const double from = before.seconds + room(before, ringing);
            const double span = chords_[next].seconds - room(chords_[next], room_before_tune_seconds) - from;
            const int end = first_onset_from(onsets_, from + span);
            const double turn_seconds = span / std::ceil(span / longest_turn_seconds);
            for (int first = first_onset_from(onsets_, from); first < end;) {
                const int turn_end = std::min(end, first_onset_from(onsets_, onsets_[first].seconds + turn_seconds));
                (this->*fill)({first, turn_end});
                first = turn_end;
            }
        }
    }

    /// The most appealing of `line` that are not too close together, nor outshone by a neighbour.
    void follow(std::vector<Filler> line, Lead lead) {
        std::ranges::stable_sort(line, std::greater{}, &Filler::appeal);
        std::map<double, double> taken;  // The appeal at each time.
        for (const Filler& filler : line) {
            const double seconds = filler.note->onset_seconds;
            const auto crowds = [&](const auto& other) {
                return std::abs(other.first - seconds) < closest_filling_seconds ||
                       filler.appeal < outshone_share * other.second;
            };
            if (std::any_of(taken.lower_bound(seconds - outshining_seconds),
                            taken.upper_bound(seconds + outshining_seconds), crowds))
                continue;
            taken.emplace(seconds, filler.appeal);
            set(filler.onset, *filler.note, lead);
        }
    }

    void follow_a_part(OnsetRange range) {
        const Candidates& candidates = tune_.candidates;
        std::map<int, std::vector<Filler>> lines;
        for (int i = candidates.first_of_onset[range.first]; i < candidates.first_of_onset[range.end]; ++i) {
            const Candidate& candidate = candidates.all[i];
            if (candidates.voices[candidate.voice].steps[candidate.step].candidate != i) continue;
            lines[candidate.voice].push_back({candidate.note, candidate.onset, least_appeal + tune_.beliefs[i]});
        }
        if (lines.empty()) return;
        const auto total_appeal = [](const auto& entry) {
            double sum = 0;
            for (const Filler& filler : entry.second) sum += filler.appeal;
            return sum;
        };
        std::vector<Filler>& line = std::ranges::max_element(lines, {}, total_appeal)->second;
        int pitch_sum = 0;
        for (const Filler& filler : line) pitch_sum += filler.note->pitch;
        const Lead lead = pitch_sum < lowest_riff_pitch * count_of(line) ? Lead::bass : Lead::riff;
        follow(std::move(line), lead);
    }

    void follow_drums(OnsetRange range, bool only_beat) {
        std::vector<Filler> line;
        for (int i = range.first; i < range.end; ++i) {
            const Note& top = *onsets_[i].top;
            if (top.drum && (carries_beat(top) || !only_beat)) line.push_back({&top, i, onsets_[i].loudness});
        }
        follow(std::move(line), Lead::drums);
    }

    void follow_the_beat(OnsetRange range) { follow_drums(range, true); }
    void follow_any_drum(OnsetRange range) { follow_drums(range, false); }

    /// Takes the last chord that would keep a wait short, however close to an edge it is.
    void close_holes() {
        for (int last = 0, next = 1; next < count_of(chords_); ++next) {
            if (next - 1 > last &&
                onsets_[next].notes.back().onset_seconds - chords_[last].seconds > longest_wait_seconds) {
                insist_on(last = next - 1);
            }
            if (chords_[next].lead != Lead::none) last = next;
        }
    }

    /// Full chords that stand apart at the end, back to where the tune last moved on its own.
    void lead_closing_chords() {
        constexpr double longest_close_seconds = 12;
        constexpr double least_apart_seconds = 0.2;
        constexpr int fewest_notes = 3;
        const int first = first_onset_from(onsets_, onsets_.back().seconds - longest_close_seconds);
        for (int i = count_of(onsets_) - 2; i >= first; --i) {
            const bool closes = onsets_[i].pitched_count >= fewest_notes &&
                                onsets_[i + 1].seconds - onsets_[i].seconds >= least_apart_seconds;
            if (closes) {
                insist_on(i);
            } else if (chords_[i].lead == Lead::tune) {
                return;
            }
        }
    }

    const Onsets& onsets_;
    const Tune& tune_;
    std::vector<Chord> chords_;
};

}  // namespace

std::vector<Chord> lead_chords(const Onsets& onsets, const Tune& tune) { return Leads(onsets, tune).finish(); }

}  // namespace sledsong::listen
