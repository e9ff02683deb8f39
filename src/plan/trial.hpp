#pragma once

#include <array>
#include <string_view>

#include "plan/situation.hpp"

namespace sledsong::plan {

/// Why a stroke was thrown out.
enum class Rejection : std::uint8_t {
    none,
    too_soft,
    crashed,
    too_fast,
    missed_pad,
    bounced,
    never_left,
    left_early,
    never_stopped,
    no_somersault,
    cuts_past,
    meets_old_line,
    not_portable,
};

inline constexpr auto rejection_names = std::to_array<std::string_view>(
    {"none", "too soft for a bump", "crashed", "too fast", "missed the pad", "bounced", "never left the line",
     "left the line early", "never stopped", "no somersault", "a line would have caught him earlier",
     "he meets an earlier line", "filed differently by the desktop programs"});

/// His centre is this far from the lip when the far end of his runners is at it.
inline constexpr double clear_px = 9;

/// One stroke, put to the test.
struct Trial {
    const State* from = nullptr;
    const Knobs* aim = nullptr;
    std::size_t move = 0;
    Knobs knobs;
    Stroke stroke;
    Lines lines;  ///< Those still under him, and then its own.
    Lip lip;

    Rejection rejection = Rejection::none;
    Outcome outcome;

    std::span<const physics::BoostedLine> own_lines() const { return std::span(lines).subspan(from->under.size()); }
    /// How far the lip is ahead of his centre as the step ends.
    double lead_px() const { return dot(lip.at - outcome.body.centre, lip.heading.along()); }
    double impact() const { return dot(from->body.velocity, stroke.start.heading.into_ground()); }
};

}  // namespace sledsong::plan
