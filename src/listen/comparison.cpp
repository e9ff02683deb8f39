#include "listen/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sledsong::listen {
namespace {

/// No note counts for more or less than these.
constexpr double most_note_seconds = 0.8;
constexpr double least_note_seconds = 0.1;
/// For each second of a note.
constexpr double harmony_evidence = 1.2;
/// Harmonies that are no more alike than this say nothing either way.
constexpr double neutral_likeness = 0.75;
/// The comparison ends when so much of the evidence has been lost again.
constexpr double most_lost_seconds = 2.5;
constexpr double tempo_memory_seconds = 4;

/// How far apart in time two notes of a pair may be.
struct Slack {
    double seconds = 0;
    double share_of_wait = 0;

    bool allows(double lateness, double wait) const { return std::abs(lateness) <= seconds + share_of_wait * wait; }
};

/// No player keeps the same time twice, and a singer bends it to the words, but only the right pitch may be so far out.
constexpr Slack free_time{0.1, 0.3};

double note_seconds(const LeadLine& line, int note) {
    const double seconds = note + 1 < count_of(line) ? line[note + 1].seconds - line[note].seconds : most_note_seconds;
    return std::clamp(seconds, least_note_seconds, most_note_seconds);
}

/// Goes along both passages in one direction, 1 or -1.
class Comparison {
public:
    Comparison(const LeadLine& line, Pair seed, double stretch, int direction, Leniency leniency)
        : line_(line),
          leniency_(leniency),
          direction_(direction),
          semitones_(line[seed.later].pitch - line[seed.earlier].pitch),
          stretch_(stretch),
          last_(seed),
          last_in_time_(seed),
          a_(seed.earlier + direction),
          b_(seed.later + direction) {}

    Pairs pairs() && {
        Pairs pairs;
        double evidence = 0;
        double best_evidence = 0;
        std::size_t best_count = 0;
        while (a_ >= 0 && a_ < b_ && b_ < count_of(line_) && evidence + unpaired_ > best_evidence - most_lost_seconds) {
            if (!advance()) continue;
            pairs.push_back(last_);
            evidence += last_.evidence;
            if (evidence <= best_evidence) continue;
            best_evidence = evidence;
            best_count = pairs.size();
        }
        pairs.resize(best_count);
        return pairs;
    }

private:
    double wait_since(const Pair& pair) const { return std::abs(line_[b_].seconds - line_[pair.later].seconds); }

    double lateness_since(const Pair& pair) const {
        return wait_since(pair) - stretch_ * std::abs(line_[a_].seconds - line_[pair.earlier].seconds);
    }

    bool in_time_since(const Pair& pair, Slack slack) const {
        return slack.allows(lateness_since(pair), wait_since(pair));
    }

    /// In semitones, whatever the octave.
    int pitch_error() const {
        constexpr int farthest = 6;
        const LeadNote& a = line_[a_];
        const LeadNote& b = line_[b_];
        if (!a.pitched || !b.pitched) return a.pitched == b.pitched && a.pitch == b.pitch ? 0 : farthest;
        return farthest - std::abs(std::abs(b.pitch - a.pitch - semitones_) % 12 - farthest);
    }

    /// Makes a pair of the next two notes, or else passes over the one that comes first.
    bool advance() {
        const Slack strict_time{leniency_.slack_seconds, 0.03};
        const int error = pitch_error();
        const bool same = error == 0;
        const bool next_of_both = a_ == last_.earlier + direction_ && b_ == last_.later + direction_;
        // After a note that was early or late, the beat may have moved with it or have stayed.
        const bool beat_stayed = in_time_since(last_in_time_, strict_time);
        const bool in_time = beat_stayed || in_time_since(last_, strict_time);
        if (!in_time && !(same && next_of_both && in_time_since(last_, free_time))) {
            int& passed = lateness_since(last_in_time_) > 0 ? a_ : b_;
            unpaired_ += leniency_.unpaired_evidence * note_seconds(line_, passed);
            passed += direction_;
            return false;
        }
        const Pair& since = beat_stayed ? last_in_time_ : last_;
        if (in_time) stretch_ += lateness_since(since) / (wait_since(since) + tempo_memory_seconds);

        double agreement = same ? 1 : error == 1 ? leniency_.next_pitch_evidence : leniency_.other_pitch_evidence;
        if (line_[a_].pitched && line_[b_].pitched) {
            agreement +=
                harmony_evidence * (likeness(line_[a_].harmony, line_[b_].harmony, semitones_) - neutral_likeness);
        }
        last_ = {a_, b_,
                 std::exchange(unpaired_, 0) + agreement * std::min(note_seconds(line_, a_), note_seconds(line_, b_))};
        if (in_time) last_in_time_ = last_;
        a_ += direction_;
        b_ += direction_;
        return true;
    }

    const LeadLine& line_;
    Leniency leniency_;
    int direction_;
    int semitones_;
    double stretch_;
    Pair last_;
    Pair last_in_time_;
    int a_;  ///< The next note of the earlier passage.
    int b_;
    double unpaired_ = 0;
};

}  // namespace

Pairs compare_from(const LeadLine& line, Pair seed, double stretch, Leniency leniency) {
    Pairs pairs = Comparison(line, seed, stretch, -1, leniency).pairs();
    std::ranges::reverse(pairs);
    pairs.push_back({seed.earlier, seed.later, note_seconds(line, seed.later)});
    std::ranges::copy(Comparison(line, seed, stretch, 1, leniency).pairs(), std::back_inserter(pairs));
    return pairs;
}

}  // namespace sledsong::listen
