#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "sledsong/recording.hpp"

namespace sledsong {
namespace {

constexpr double vote_seconds = 0.005;
constexpr int blur_votes = 4;
constexpr double match_seconds = 0.03;
/// The notes of the song that vote, times the recording's, stay under this.
constexpr std::size_t most_pairs = 400'000'000;

/// A pitch class, or 12 for a drum.
std::size_t class_of(const Note& note) { return note.drum ? 12 : note.pitch % 12; }

/// Each pair of notes of one class votes for the time between them.
double most_voted_offset(const std::vector<Note>& written, const std::vector<Note>& heard) {
    std::array<std::vector<double>, 13> heard_seconds;
    for (const Note& note : heard) heard_seconds[class_of(note)].push_back(note.onset_seconds);
    const double earliest = heard.front().onset_seconds - written.back().onset_seconds - blur_votes * vote_seconds;
    const auto place_of = [&](double offset) {
        return static_cast<std::size_t>(std::lround((offset - earliest) / vote_seconds));
    };
    std::vector<int> votes(place_of(heard.back().onset_seconds - written.front().onset_seconds) + blur_votes + 1);
    const std::size_t stride = 1 + written.size() / (most_pairs / heard.size());
    for (std::size_t i = 0; i < written.size(); i += stride) {
        for (const double seconds : heard_seconds[class_of(written[i])])
            ++votes[place_of(seconds - written[i].onset_seconds)];
    }

    std::ptrdiff_t best_place = 0;
    int best = 0;
    for (std::ptrdiff_t place = blur_votes; place + blur_votes < std::ssize(votes); ++place) {
        int blurred = 0;
        for (int i = -blur_votes; i <= blur_votes; ++i) blurred += (blur_votes + 1 - std::abs(i)) * votes[place + i];
        if (blurred <= best) continue;
        best = blurred;
        best_place = place;
    }
    return earliest + static_cast<double>(best_place) * vote_seconds;
}

}  // namespace

std::optional<double> find_offset_seconds(const Song& song, const Song& recording) {
    constexpr double least_share = 0.45;
    constexpr std::size_t fewest_matches = 4;
    const std::vector<Note>& written = song.notes;
    if (written.empty() || recording.notes.empty()) return std::nullopt;
    if (written.back().onset_seconds - written.front().onset_seconds > 2 * max_recording_seconds) return std::nullopt;
    const double offset = most_voted_offset(written, recording.notes);

    std::vector<double> matches;
    double within_song = 0;
    for (const Note& heard : recording.notes) {
        const double seconds = heard.onset_seconds - offset;
        const auto first = std::ranges::lower_bound(written, seconds - match_seconds, {}, &Note::onset_seconds);
        const auto end = std::ranges::upper_bound(written, seconds + match_seconds, {}, &Note::onset_seconds);
        if (first == written.end() || end == written.begin() || heard.drum) continue;
        ++within_song;
        const auto same =
            std::find_if(first, end, [&](const Note& note) { return note.drum || class_of(note) == class_of(heard); });
        if (same != end) matches.push_back(heard.onset_seconds - same->onset_seconds);
    }
    if (matches.size() < fewest_matches || static_cast<double>(matches.size()) < least_share * within_song)
        return std::nullopt;
    const auto median = matches.begin() + std::ssize(matches) / 2;
    std::ranges::nth_element(matches, median);
    return std::round(*median * 1000) / 1000;
}

}  // namespace sledsong
