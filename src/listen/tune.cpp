#include "listen/tune.hpp"

#include <algorithm>

#include "listen/hindsight.hpp"
#include "listen/singers.hpp"
#include "listen/traits.hpp"

namespace sledsong::listen {
namespace {

constexpr double least_belief = 0.4;
/// Among the notes of one onset, these are weighed with the belief.
constexpr double top_merit = 0.1;
constexpr double same_part_merit = 0.3;
constexpr double octave_leap_cost = 0.24;

std::vector<double> beliefs_in(const Onsets& onsets, const Candidates& candidates, const Song& song,
                               const TuneNetworks& networks) {
    const Metre metre = find_metre(onsets, song.beats);
    const Traits traits(onsets, candidates, metre);
    std::vector<double> beliefs;
    beliefs.reserve(candidates.all.size());
    for (const Candidate& candidate : candidates.all) {
        beliefs.push_back(networks.first.belief(traits.of(candidate)));
    }
    const Hindsight hindsight(onsets, candidates, beliefs);
    for (int i = 0; i < count_of(beliefs); ++i) {
        // Working the traits out again spares hundreds of megabytes on the largest songs.
        Features features = traits.of(candidates.all[i]);
        hindsight.add_to(features, i);
        beliefs[i] = networks.second.belief(features);
    }
    return beliefs;
}

/// Such as a solo line or plain figuration, which may yet close on a few chords.
bool is_one_voice(const Onsets& onsets) {
    constexpr int fewest_notes_to_a_chord = 16;
    return std::ranges::count_if(onsets, [](const Onset& onset) { return onset.pitched_count > 1; }) *
               fewest_notes_to_a_chord <=
           std::ranges::count(onsets, 1, &Onset::pitched_count);
}

/// Gives the tune the candidates of `line` that fall where it rests so far.
void add_where_resting(Tune& tune, const std::vector<int>& line) {
    std::vector<double> taken;
    for (const Note* note : tune.notes) {
        if (note) taken.push_back(note->onset_seconds);
    }
    for (const int index : line) {
        const Candidate& candidate = tune.candidates.all[index];
        const double seconds = candidate.note->onset_seconds;
        const auto next = std::ranges::lower_bound(taken, seconds);
        const double since = next == taken.begin() ? longest_wait_seconds : seconds - *std::prev(next);
        const double until = next == taken.end() ? longest_wait_seconds : *next - seconds;
        if (since + until > longest_wait_seconds && since >= room_after_tune_seconds &&
            until >= room_before_tune_seconds) {
            tune.notes[candidate.onset] = candidate.note;
        }
    }
}

/// Of the notes in each onset that is believed to be the tune's, the one that keeps it in one octave and one part.
std::vector<int> believed_line(const Tune& tune, const Onsets& onsets) {
    std::vector<int> line;
    for (const int best : most_believed(tune.candidates, tune.beliefs)) {
        if (best < 0 || tune.beliefs[best] < least_belief) continue;
        const int onset = tune.candidates.all[best].onset;
        const auto merit = [&](int index) {
            const Note& note = *tune.candidates.all[index].note;
            const Note& last = line.empty() ? note : *tune.candidates.all[line.back()].note;
            return tune.beliefs[index] + top_merit * (note.pitch == onsets[onset].top->pitch) +
                   same_part_merit * (note.part == last.part) -
                   octave_leap_cost * std::min(std::abs(note.pitch - last.pitch) / 12.0, 1.0);
        };
        int chosen = best;
        for (int i = tune.candidates.first_of_onset[onset]; i < tune.candidates.first_of_onset[onset + 1]; ++i) {
            if (merit(i) > merit(chosen)) chosen = i;
        }
        line.push_back(chosen);
    }
    return line;
}

/// The ear has chosen already, from more than the notes tell.
Tune as_heard(Tune tune, const Onsets& onsets) {
    const auto leads = [](const Note& note) { return note.channel == heard_lead_channel; };
    for (const Candidate& candidate : tune.candidates.all) tune.beliefs.push_back(leads(*candidate.note) ? 1 : 0.2);
    for (int i = 0; i < count_of(onsets); ++i) {
        const auto lead = std::ranges::find_if(onsets[i].notes, leads);
        if (lead != onsets[i].notes.end()) tune.notes[i] = &*lead;
    }
    return tune;
}

}  // namespace

Tune find_tune(const Onsets& onsets, const Song& song, const TuneNetworks& networks) {
    Tune tune{.candidates = find_candidates(onsets), .notes = std::vector<const Note*>(onsets.size())};
    if (song.is_heard) return as_heard(std::move(tune), onsets);
    Singers singers;
    if (is_one_voice(onsets)) {
        tune.beliefs.assign(tune.candidates.all.size(), 1);
    } else {
        tune.beliefs = beliefs_in(onsets, tune.candidates, song, networks);
        singers = find_singers(onsets, tune, song);
    }
    for (const int voice : singers.voices) {
        std::vector<int> line;
        for (const Voice::Step& step : tune.candidates.voices[voice].steps) line.push_back(step.candidate);
        add_where_resting(tune, line);
    }
    if (!singers.in_band) add_where_resting(tune, believed_line(tune, onsets));
    return tune;
}

}  // namespace sledsong::listen
