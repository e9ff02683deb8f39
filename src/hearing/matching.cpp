// A beam of listeners goes through the heard onsets. Each has a place in the score and a pace, with the doubts of a
// Kalman filter, and takes an onset either for a chord that is about due or for a stray sound.

#include "hearing/matching.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>

#include "hearing/doublings.hpp"

namespace sledsong::hearing {
namespace {

constexpr double chord_seconds = 0.03;
/// How far a heard onset may lie from its note.
constexpr double jitter_seconds = 0.022;
/// The variance that a second of the score adds to the pace, and to the place.
constexpr double pace_drift = 0.0012;
constexpr double place_drift = 0.0003;
constexpr double slowest_pace = 1.9;
constexpr double fastest_pace = 0.55;
constexpr double stray_share = 0.25;
constexpr std::size_t beam_width = 300;
constexpr double beam_bits = 70;
/// A listener who has matched nothing for so long is lost.
constexpr double longest_gap_seconds = 12;
/// The performance begins within this of the score's start, or else of the recording's.
constexpr double opening_seconds = 6;

/// Notes that start together.
struct Sounding {
    double seconds = 0;
    std::bitset<128> pitches;
    std::bitset<12> classes;
    std::vector<int> listed;
    int loudness = 0;  ///< The sum of its velocities.
};

std::vector<Sounding> soundings_of(const std::vector<Note>& notes) {
    std::vector<Sounding> all;
    for (const Note& note : notes) {
        if (all.empty() || note.onset_seconds - all.back().seconds > chord_seconds) all.push_back({note.onset_seconds});
        all.back().loudness += note.velocity;
        if (note.drum) continue;
        all.back().pitches.set(note.pitch % 128);
        all.back().classes.set(note.pitch % 12);
        all.back().listed.push_back(note.pitch % 128);
    }
    return all;
}

double bits_of(double ratio) { return doublings(static_cast<float>(ratio)); }

/// A heard pitch says more for a chord that has it, the fewer of the song's chords do.
class PitchEvidence {
public:
    explicit PitchEvidence(const std::vector<Sounding>& chords) {
        // Of heard pitches, by their nearness to the right chord.
        constexpr std::array shares{0.15, 0.15, 0.7};
        for (int pitch = 0; pitch < 128; ++pitch) {
            std::array<double, 3> chances{0.04, 0.04, 0.04};
            for (const Sounding& chord : chords)
                chances[nearness_of(chord, pitch)] += 0.88 / static_cast<double>(chords.size());
            for (std::size_t i = 0; i < shares.size(); ++i)
                bits_[pitch][i] = std::max(bits_of(shares[i] / chances[i]), i == 0 ? -9.0 : 0.0);
        }
    }

    double bits_for(const Sounding& chord, const Sounding& onset) const {
        double bits = 0;
        for (const int pitch : onset.listed) bits += bits_[pitch][nearness_of(chord, pitch)];
        return bits;
    }

private:
    /// 2 if it has the pitch, and 1 if it has it in another octave.
    static int nearness_of(const Sounding& chord, int pitch) {
        return chord.pitches[pitch] ? 2 : chord.classes[pitch % 12] ? 1 : 0;
    }

    std::array<std::array<double, 3>, 128> bits_{};
};

/// For each chord, the seconds of the score for which it stands: more if it is louder than those round it, and so
/// likelier to be heard.
std::vector<double> rooms_of(const std::vector<Sounding>& chords) {
    constexpr std::ptrdiff_t reach = 6;
    std::vector<double> rooms;
    for (std::ptrdiff_t chord = 0; chord < std::ssize(chords); ++chord) {
        const std::ptrdiff_t first = std::max<std::ptrdiff_t>(chord - reach, 0);
        const std::ptrdiff_t last = std::min(chord + reach, std::ssize(chords) - 1);
        double sum = 1;
        for (std::ptrdiff_t near = first; near <= last; ++near) sum += chords[near].loudness;
        rooms.push_back(
            std::clamp((chords[last].seconds - chords[first].seconds) * chords[chord].loudness / sum, 0.02, 0.8));
    }
    return rooms;
}

/// The matches so far, as places in one list that all the listeners share.
struct Link {
    int before = -1;
    int chord = 0;
    int onset = 0;
};

struct Listener {
    Link last;
    int link = -1;  ///< Its place, once it has lasted.
    double bits = 0;
    double seconds = 0;  ///< When its last chord truly sounded.
    double pace = 1;     ///< Heard seconds to a written one.
    double place_variance = jitter_seconds * jitter_seconds;
    double covariance = 0;
    double pace_variance = 0.03;
};

class Follower {
public:
    Follower(const std::vector<Note>& written, const std::vector<Note>& heard)
        : chords_(soundings_of(written)), onsets_(soundings_of(heard)), evidence_(chords_), rooms_(rooms_of(chords_)) {}

    Matching follow() && {
        Listener best;
        for (int onset = 0; onset < std::ssize(onsets_); ++onset) {
            std::vector<Listener> next;
            for (const Listener& listener : beam_) advance(listener, onset, next);
            start_at(onset, next);
            keep_best(std::move(next));
            if (!beam_.empty() && beam_.front().bits > best.bits) best = beam_.front();
        }
        Matching matching{.evidence_bits = best.bits};
        for (int link = best.link; link >= 0; link = links_[link].before)
            matching.matches.push_back({chords_[links_[link].chord].seconds, onsets_[links_[link].onset].seconds});
        std::ranges::reverse(matching.matches);
        return matching;
    }

private:
    void start_at(int onset, std::vector<Listener>& next) const {
        const bool is_early = onsets_[onset].seconds < onsets_.front().seconds + opening_seconds;
        for (int chord = 0; chord < std::ssize(chords_); ++chord) {
            const bool opens = chords_[chord].seconds < chords_.front().seconds + opening_seconds;
            if (!opens && !is_early) return;
            // Of passages that are alike, the first is the likeliest.
            const double bits = evidence_.bits_for(chords_[chord], onsets_[onset]) - (opens ? 0 : 4);
            next.push_back({.last = {-1, chord, onset}, .bits = bits, .seconds = onsets_[onset].seconds});
        }
    }

    void advance(const Listener& listener, int onset, std::vector<Listener>& next) const {
        const double waited_seconds = onsets_[onset].seconds - listener.seconds;
        if (waited_seconds > longest_gap_seconds) return;
        next.push_back(listener);
        next.back().bits += bits_of(stray_share);
        for (int chord = listener.last.chord + 1; chord < std::ssize(chords_); ++chord) {
            const double gap = chords_[chord].seconds - chords_[listener.last.chord].seconds;
            const double pace_variance = listener.pace_variance + pace_drift * gap;
            const double covariance = listener.covariance + gap * (listener.pace_variance + pace_drift * gap / 2);
            const double place_variance =
                listener.place_variance +
                gap * (2 * listener.covariance + place_drift + gap * (listener.pace_variance + pace_drift * gap / 3));
            const double variance = place_variance + jitter_seconds * jitter_seconds;
            const double error = waited_seconds - listener.pace * gap;
            const double surprise = error * error / variance;
            if (error < 0 && (surprise > 25 || gap * fastest_pace > waited_seconds + 0.1)) return;
            // A player may pause for as long as he likes, but only before the next chord or so.
            if (surprise > 25 && chord > listener.last.chord + 2) continue;

            // Student's distribution, whose long tails allow for a pause.
            const double timing_bits =
                bits_of(0.37 * (1 - stray_share) * listener.pace * rooms_[chord] / std::sqrt(variance)) -
                2.5 * bits_of(1 + surprise / 4);
            const double trust = std::min(1.0, 9 / std::max(surprise, 1.0));
            const double gain = place_variance / variance;
            next.push_back(
                {.last = {listener.link, chord, onset},
                 .bits = listener.bits + timing_bits + evidence_.bits_for(chords_[chord], onsets_[onset]),
                 .seconds = onsets_[onset].seconds - trust * (1 - gain) * error,
                 .pace = std::clamp(listener.pace + trust * covariance / variance * error, fastest_pace, slowest_pace),
                 .place_variance = (1 - gain) * place_variance,
                 .covariance = (1 - gain) * covariance,
                 .pace_variance = pace_variance - covariance * covariance / variance});
        }
    }

    /// Of those that have made the same last match, only the best goes on.
    void keep_best(std::vector<Listener> next) {
        const auto match_of = [](const Listener& listener) {
            return std::pair(listener.last.chord, listener.last.onset);
        };
        std::ranges::stable_sort(next, {}, [&](const Listener& each) { return std::pair(match_of(each), -each.bits); });
        next.erase(std::ranges::unique(next, {}, match_of).begin(), next.end());
        std::ranges::stable_sort(next, std::greater{}, &Listener::bits);
        beam_.clear();
        for (Listener& listener : next) {
            if (beam_.size() == beam_width || listener.bits < next.front().bits - beam_bits) return;
            if (listener.link < 0) {
                listener.link = static_cast<int>(links_.size());
                links_.push_back(listener.last);
            }
            beam_.push_back(listener);
        }
    }

    std::vector<Sounding> chords_;
    std::vector<Sounding> onsets_;
    PitchEvidence evidence_;
    std::vector<double> rooms_;
    std::vector<Listener> beam_;  ///< The best first.
    std::vector<Link> links_;
};

}  // namespace

Matching match_notes(const std::vector<Note>& written, const std::vector<Note>& heard) {
    return written.empty() || heard.empty() ? Matching{} : Follower(written, heard).follow();
}

}  // namespace sledsong::hearing
