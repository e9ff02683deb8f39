#include "listen/lead.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <set>
#include <utility>

namespace sledsong::listen {
namespace {

/// A longer wait from one leading note to the next is filled.
constexpr double longest_wait_seconds = 2.4;
/// Whatever fills it leaves the notes at its edges this much room.
constexpr double room_after_seconds = 0.6;
constexpr double room_before_seconds = 0.3;
/// One part fills this much at most, before the others are heard again.
constexpr double longest_turn_seconds = 10;
constexpr double closest_filling_seconds = 0.16;
/// A line that lies below this on average is a bass.
constexpr int lowest_riff_pitch = 52;

/// The onsets from `first` up to `end`.
struct OnsetRange {
    int first = 0;
    int end = 0;
};

class Leads {
public:
    Leads(const Onsets& onsets, const Tune& tune) : onsets_(onsets), tune_(tune), chords_(onsets.size()) {
        for (int i = 0; i < count_of(onsets); ++i) {
            if (tune.best[i].in_tune) {
                set(i, *tune.best[i].note, Lead::tune);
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
            const double from = before.seconds + room(before, room_after_seconds);
            const double span = chords_[next].seconds - room(chords_[next], room_before_seconds) - from;
            const int end = first_onset_from(onsets_, from + span);
            const double turn_seconds = span / std::ceil(span / longest_turn_seconds);
            for (int first = first_onset_from(onsets_, from); first < end;) {
                const int turn_end = std::min(end, first_onset_from(onsets_, onsets_[first].seconds + turn_seconds));
                (this->*fill)({first, turn_end});
                first = turn_end;
            }
        }
    }

    /// The most believed of `line` that are not too close together.
    void follow(std::vector<Candidate> line, Lead lead) {
        std::ranges::stable_sort(line, std::greater{}, &Candidate::belief);
        std::set<double> taken;
        for (const Candidate& candidate : line) {
            const double seconds = candidate.note->onset_seconds;
            const auto near = taken.upper_bound(seconds - closest_filling_seconds);
            if (near != taken.end() && *near < seconds + closest_filling_seconds) continue;
            taken.insert(seconds);
            set(candidate.onset, *candidate.note, lead);
        }
    }

    void follow_a_part(OnsetRange range) {
        constexpr double least_appeal = 0.05;  // Of a note that is surely not the tune.
        const auto first = std::ranges::lower_bound(tune_.candidates, range.first, {}, &Candidate::onset);
        const auto end = std::ranges::lower_bound(tune_.candidates, range.end, {}, &Candidate::onset);
        std::map<std::uint32_t, double> appeal;
        for (auto it = first; it != end; ++it) appeal[it->note->part] += least_appeal + it->belief;
        if (appeal.empty()) return;
        const auto part = std::ranges::max_element(appeal, {}, [](const auto& entry) { return entry.second; })->first;

        std::vector<Candidate> line;
        std::copy_if(first, end, std::back_inserter(line), [&](const Candidate& c) { return c.note->part == part; });
        int pitch_sum = 0;
        for (const Candidate& candidate : line) pitch_sum += candidate.note->pitch;
        const Lead lead = pitch_sum < lowest_riff_pitch * count_of(line) ? Lead::bass : Lead::riff;
        follow(std::move(line), lead);
    }

    void follow_drums(OnsetRange range, bool only_beat) {
        std::vector<Candidate> line;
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
