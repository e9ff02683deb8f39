#include <algorithm>
#include <cmath>

#include "hearing/matching.hpp"
#include "math/vec2.hpp"
#include "sledsong/recording.hpp"

namespace sledsong {
namespace {

using hearing::Match;

/// By a line through the matches near one, in which those that lie far off count for little.
double smoothed_seconds(std::span<const Match> matches, std::span<const double> weights, std::size_t index) {
    constexpr std::size_t reach = 5;
    constexpr double reach_seconds = 1.1;
    double sum = 0;
    Vec2 mean;
    Vec2 moments;
    for (std::size_t i = index - std::min(index, reach); i < std::min(matches.size(), index + reach + 1); ++i) {
        const double gap = matches[i].written_seconds - matches[index].written_seconds;
        const double rise = matches[i].heard_seconds - matches[index].heard_seconds;
        const double nearness = std::max(0.0, 1 - gap * gap / (reach_seconds * reach_seconds));
        const double weight = weights[i] * nearness * nearness;
        sum += weight;
        mean += Vec2{gap, rise} * weight;
        moments += Vec2{gap * gap, gap * rise} * weight;
    }
    mean = mean * (1 / sum);
    const double spread = moments.x / sum - mean.x * mean.x;
    if (spread < 1e-4) return matches[index].heard_seconds;
    return matches[index].heard_seconds + mean.y - mean.x * (moments.y / sum - mean.x * mean.y) / spread;
}

/// A heard onset is a little off its note, and now and then on the wrong one. A true hesitation is kept.
Timing timing_of(std::span<const Match> matches) {
    constexpr double usual_error_seconds = 0.025;
    std::vector<double> weights(matches.size(), 1);
    Timing timing;
    for (int round = 0; round < 3; ++round) {
        std::vector<double> seconds(matches.size());
        for (std::size_t i = 0; i < matches.size(); ++i) seconds[i] = smoothed_seconds(matches, weights, i);
        timing.clear();
        for (std::size_t i = 0; i < matches.size(); ++i) {
            const double error = (matches[i].heard_seconds - seconds[i]) / usual_error_seconds;
            weights[i] = 1 / (1 + error * error);
            const double rounded = std::round(seconds[i] * 1000) / 1000;
            if (timing.empty() || rounded > timing.back().recording_seconds)
                timing.push_back({matches[i].written_seconds, rounded});
        }
    }
    return timing;
}

/// Beyond its ends it goes on at the pace of the last few seconds.
double retimed_seconds(const Timing& timing, double seconds) {
    constexpr std::ptrdiff_t end_reach = 8;
    const std::ptrdiff_t count = std::ssize(timing);
    const std::ptrdiff_t next = std::ranges::upper_bound(timing, seconds, {}, &TimePair::song_seconds) - timing.begin();
    const TimePair& from = timing[std::max<std::ptrdiff_t>(next - 1, 0)];
    const TimePair& to = timing[next == 0       ? std::min(end_reach, count - 1)
                                : next == count ? std::max<std::ptrdiff_t>(count - 1 - end_reach, 0)
                                                : next];
    const double pace =
        &from == &to ? 1 : (to.recording_seconds - from.recording_seconds) / (to.song_seconds - from.song_seconds);
    return from.recording_seconds + (seconds - from.song_seconds) * pace;
}

}  // namespace

std::optional<Timing> find_timing(const Song& song, const Song& recording) {
    constexpr double least_bits = 24;
    constexpr double least_bits_a_match = 0.8;
    constexpr double least_share = 0.8;
    const auto [matches, bits] = hearing::match_notes(song.notes, recording.notes);
    if (bits < std::max(least_bits, least_bits_a_match * static_cast<double>(matches.size()))) return std::nullopt;
    // A riff that happens to fit is no performance of the song.
    const double song_share = (matches.back().written_seconds - matches.front().written_seconds) /
                              (song.notes.back().onset_seconds - song.notes.front().onset_seconds);
    const double recording_share = (matches.back().heard_seconds - matches.front().heard_seconds) /
                                   (recording.notes.back().onset_seconds - recording.notes.front().onset_seconds);
    if (std::max(song_share, recording_share) < least_share) return std::nullopt;
    return timing_of(matches);
}

bool keeps_to(const Timing& timing, double offset_seconds) {
    constexpr double slack_seconds = 0.04;
    const auto strays = [&](const TimePair& pair) {
        return std::abs(pair.recording_seconds - pair.song_seconds - offset_seconds) > slack_seconds;
    };
    return 20 * std::ranges::count_if(timing, strays) <= std::ssize(timing);
}

Song retimed(Song song, const Timing& timing) {
    if (timing.empty()) return song;
    const auto move = [&](double& seconds) { seconds = std::max(retimed_seconds(timing, seconds), 0.0); };
    // The recording may begin in the middle of the song.
    std::erase_if(song.notes, [&](const Note& note) {
        const bool is_cut = retimed_seconds(timing, note.onset_seconds) < -0.05;
        if (is_cut && note.part < song.parts.size()) --song.parts[note.part].note_count;
        return is_cut;
    });
    std::erase_if(song.beats, [&](const Beat& beat) { return retimed_seconds(timing, beat.seconds) < -0.05; });
    for (Note& note : song.notes) {
        double end_seconds = note.onset_seconds + note.duration_seconds;
        move(note.onset_seconds);
        move(end_seconds);
        note.duration_seconds = end_seconds - note.onset_seconds;
    }
    for (Control& control : song.controls) move(control.seconds);
    for (Beat& beat : song.beats) move(beat.seconds);
    for (double& seconds : song.syllable_seconds) move(seconds);
    std::erase_if(song.lyrics, [&](const LyricLine& line) { return retimed_seconds(timing, line.end_seconds) <= 0; });
    for (LyricLine& line : song.lyrics) {
        for (Syllable& syllable : line.syllables) move(syllable.seconds);
        move(line.end_seconds);
    }
    return song;
}

}  // namespace sledsong
