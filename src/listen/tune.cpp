#include "listen/tune.hpp"

#include <algorithm>

#include "listen/hindsight.hpp"
#include "listen/singers.hpp"
#include "listen/traits.hpp"

namespace sledsong::listen {
namespace {

constexpr double least_belief = 0.4;

std::vector<double> beliefs_in(const Onsets& onsets, const Candidates& candidates, const Song& song,
                               const TuneNetworks& networks) {
    const Metre metre = find_metre(onsets, song.beats);
    const Traits traits(onsets, candidates, metre);
    std::vector<double> beliefs;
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

bool is_one_voice(const Onsets& onsets) {
    return std::ranges::all_of(onsets, [](const Onset& onset) { return onset.pitched_count <= 1; });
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

std::vector<int> believed_line(const Tune& tune) {
    std::vector<int> line = most_believed(tune.candidates, tune.beliefs);
    std::erase_if(line, [&](int best) { return best < 0 || tune.beliefs[best] < least_belief; });
    return line;
}

}  // namespace

Tune find_tune(const Onsets& onsets, const Song& song, const TuneNetworks& networks) {
    Tune tune{.candidates = find_candidates(onsets), .notes = std::vector<const Note*>(onsets.size())};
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
    if (!singers.in_band) add_where_resting(tune, believed_line(tune));
    return tune;
}

}  // namespace sledsong::listen
