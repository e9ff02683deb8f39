#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sledsong/cue.hpp"

#include "sledsong/result.hpp"

namespace sledsong {

enum class Speed { slow, normal, fast };
enum class Loops { off, music, force };
enum class OnNotes { landings, takeoffs, both };
enum class Layout { wide, tall };
enum class Opening { run_up, cold };
enum class Ending { rest, crash, fly_off, reveal };

/// The kinds of set piece that a ride may have. It starts with them all.
class SetPieces {
public:
    constexpr bool has(CueKind kind) const { return (left_out_ & bit_for(kind)) == 0; }
    constexpr void set(CueKind kind, bool wanted) {
        left_out_ = wanted ? left_out_ & ~bit_for(kind) : left_out_ | bit_for(kind);
    }

    friend bool operator==(const SetPieces&, const SetPieces&) = default;

private:
    static constexpr std::uint64_t bit_for(CueKind kind) { return std::uint64_t{1} << static_cast<unsigned>(kind); }

    std::uint64_t left_out_ = 0;
};

/// All that decides a ride, besides the song. docs/settings.md gives the ranges.
struct Settings {
    double landings_per_second = 0;  ///< With 0, a hit on each note of the tune.
    double min_gap_seconds = 0.1;
    double pitch_height_px = 3;  ///< For each semitone.
    double excitement = 0.6;
    Speed speed = Speed::normal;
    Loops loops = Loops::music;
    SetPieces set_pieces;
    OnNotes on_notes = OnNotes::both;
    bool red_loops = true;
    bool red_pads = true;
    double big_jumps = 1;
    double steepness_degrees = 78;
    double line_detail_px = 6;
    double speed_limit_px_per_frame = 18;
    int riders = 1;
    bool scenery = false;
    int take = 1;
    int beam = 4;
    std::string parts;  ///< The parts that he follows; empty for all.
    std::optional<double> from_seconds;
    std::optional<double> to_seconds;
    bool gravity_only = false;  ///< No accelerating line, whatever `red_loops` and `red_pads` say.
    Layout layout = Layout::wide;
    Opening opening = Opening::run_up;
    Ending ending = Ending::reveal;
    std::optional<double> length_seconds;  ///< Of the video. A planned track saves the excerpt that was cut for it.
    std::string voices;                    ///< The parts of each rider, such as "violin,cello+bass". It sets `riders`.

    friend bool operator==(const Settings&, const Settings&) = default;
};

inline bool follows_the_tune(const Settings& chosen) { return chosen.landings_per_second == 0; }
inline bool may_boost_loops(const Settings& chosen) { return chosen.red_loops && !chosen.gravity_only; }
inline bool may_boost_pads(const Settings& chosen) { return chosen.red_pads && !chosen.gravity_only; }

/// The first setting that is out of its range or at odds with another, if any.
[[nodiscard]] std::optional<Error> validate(const Settings& chosen);

}  // namespace sledsong
