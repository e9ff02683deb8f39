#include "hearing/notes.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace sledsong::hearing {
namespace {

/// The least that make a note. A false drum does more harm than a lost one, and a lost note of a line more.
constexpr float drum_odds = 0;
constexpr float line_odds = -0.5F;
constexpr float syllable_odds = -0.4F;
constexpr float harmony_odds = -0.5F;
/// Against the loud passages.
constexpr float least_level = 0.008F;
/// The ear marks a syllable in its consonant, and a listener at its vowel.
constexpr double vowel_seconds = 0.02;
constexpr int longest_frames = 4 * hops_per_second;

/// When something starts, and how surely.
struct Start {
    int frame = 0;
    double seconds = 0;
    float belief = 0;
};

/// If the odds peak at this frame. Its time lies between the frames, in whole milliseconds.
std::optional<Start> peak_at(int frame, float least_odds, int reach, auto odds_at) {
    const float odds = odds_at(frame);
    if (odds < least_odds) return std::nullopt;
    for (int step = 1; step <= reach; ++step) {
        if (odds_at(frame - step) >= odds || odds_at(frame + step) > odds) return std::nullopt;
    }
    const float before = odds_at(frame - 1);
    const float after = odds_at(frame + 1);
    const double place = frame + static_cast<double>(after - before) / (2 * (2 * odds - before - after));
    return Start{frame, std::round(std::max(place, 0.0) * 1000 / hops_per_second) / 1000, belief_of(odds)};
}

class Noting {
public:
    explicit Noting(const Attention& attention) : attention_(attention) {}

    void add_line(event::Channel channel, tone::Channel start_channel, float least_odds,
                  std::vector<Note>& notes) const {
        const bool sung = channel == event::syllable;
        for (int frame = attention_.first_frame(); frame < attention_.end_frame(); ++frame) {
            const std::optional<Start> start = start_at(channel, frame, least_odds);
            if (!start || (sung && attention_.odds(event::singing, frame + 3) < 0)) continue;
            int end = frame + 3;
            while (end < frame + longest_frames && !start_at(channel, end, least_odds)) ++end;
            const int row = row_of(start_channel, frame, std::min(end, frame + (sung ? 14 : 6)));
            notes.push_back(note_of(*start, lowest_heard_pitch + row,
                                    held_frames(start_channel, row, frame, end, sung ? 1 : 0), 1));
            if (sung) notes.back().onset_seconds += vowel_seconds;
        }
    }

    void add_drum(event::Channel channel, int pitch, double weight, std::vector<Note>& notes) const {
        for (int frame = attention_.first_frame(); frame < attention_.end_frame(); ++frame) {
            if (const std::optional<Start> start = start_at(channel, frame, drum_odds))
                notes.emplace_back(note_of(*start, pitch, 5, weight)).drum = true;
        }
    }

    void add_pitched(std::vector<Note>& notes) const {
        for (int frame = attention_.first_frame(); frame < attention_.end_frame(); ++frame) {
            for (int row = 0; row < heard_pitch_count && sounds(frame); ++row) {
                const auto odds_at = [&](int at) { return attention_.odds(tone::note_start, at, row); };
                const std::optional<Start> start = peak_at(frame, harmony_odds, 3, odds_at);
                if (!start) continue;
                int end = frame + 3;
                while (end < frame + longest_frames && !peak_at(end, harmony_odds, 3, odds_at)) ++end;
                notes.push_back(
                    note_of(*start, lowest_heard_pitch + row, held_frames(tone::note_start, row, frame, end, 0), 0.7));
            }
        }
    }

private:
    double level_at(int frame) const {
        return attention_.sound().level_of(frame, frame + 4) / attention_.sound().loud_level();
    }
    /// A cut splatters as an attack does.
    bool sounds(int frame) const {
        return level_at(frame) > least_level && (frame > 1 || !attention_.sound().starts_abruptly());
    }

    std::optional<Start> start_at(event::Channel channel, int frame, float least_odds) const {
        if (!sounds(frame)) return std::nullopt;
        return peak_at(frame, least_odds, channel == event::syllable ? 4 : 2,
                       [&](int at) { return attention_.odds(channel, at); });
    }

    float held_belief(tone::Channel start_channel, int frame, int row) const {
        return belief_of(attention_.odds(static_cast<tone::Channel>(start_channel + 1), frame, row));
    }

    /// The pitch that both starts then and is held after.
    int row_of(tone::Channel start_channel, int frame, int end) const {
        int best_row = 0;
        float best = 0;
        for (int row = 0; row < heard_pitch_count; ++row) {
            float started = 0.03F;
            float held = 0;
            for (int at = frame - 1; at <= frame + 1; ++at)
                started += belief_of(attention_.odds(start_channel, at, row));
            for (int at = frame + 1; at < end; ++at) held += held_belief(start_channel, at, row);
            if (started * held * held <= best) continue;
            best = started * held * held;
            best_row = row;
        }
        return best_row;
    }

    /// Until it fades to a share of its surest. A voice may stray by so many rows.
    int held_frames(tone::Channel start_channel, int row, int frame, int end, int stray) const {
        float surest = 0;
        for (int at = frame + 1; at < end; ++at) {
            float belief = 0;
            for (int near = std::max(row - stray, 0); near <= std::min(row + stray, heard_pitch_count - 1); ++near)
                belief += held_belief(start_channel, at, near);
            surest = std::max(surest, belief);
            if (at >= frame + 4 && (belief < 0.35F * surest || belief < 0.05F)) return at - frame;
        }
        return end - frame;
    }

    /// As loud as the sound then, and less for being in doubt.
    Note note_of(Start start, int pitch, int frames, double weight) const {
        const Sound& sound = attention_.sound();
        const double level =
            0.3 * level_at(start.frame) + 0.5 * sound.power_of(start.frame, start.frame + 4) / sound.loud_power();
        const double loudness = std::sqrt(std::min(level, 1.0)) * (0.7 + 0.3 * start.belief);
        return {.onset_seconds = start.seconds,
                .duration_seconds = static_cast<double>(frames) / hops_per_second,
                .pitch = static_cast<std::uint8_t>(pitch),
                .velocity = static_cast<std::uint8_t>(2 + std::lround(125 * weight * loudness))};
    }

    const Attention& attention_;
};

}  // namespace

void add_notes(const Attention& attention, HeardNotes& notes) {
    constexpr int bass_drum = 36;
    constexpr int snare = 38;
    constexpr int hi_hat = 42;
    const Noting noting(attention);
    noting.add_line(event::syllable, tone::voice_start, syllable_odds, notes.sung);
    noting.add_line(event::lead, tone::lead_start, line_odds, notes.played_lead);
    noting.add_line(event::bass, tone::bass_start, line_odds, notes.bass);
    noting.add_drum(event::kick, bass_drum, 1, notes.drums);
    noting.add_drum(event::snare, snare, 1, notes.drums);
    noting.add_drum(event::cymbal, hi_hat, 0.7, notes.drums);
    noting.add_pitched(notes.pitched);
}

}  // namespace sledsong::hearing
