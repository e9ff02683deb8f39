#pragma once

#include <optional>

#include "scene/look.hpp"
#include "scene/world.hpp"

namespace sledsong::scene {

inline constexpr double medallion_radius_dots = 78;

/// What a planned track's ending does with the camera after the last hit.
class Finale {
public:
    Finale() = default;
    Finale(const World& world, Size size, const Box& stage_px, bool has_land);

    /// The frame on which the reveal begins, if there is one.
    std::optional<double> reveal_frame() const { return whole_ ? std::optional(first_frame_) : std::nullopt; }

    /// The frame whose shot the camera shows. It stays behind when he flies off.
    double camera_frame(double frame) const;

    /// The camera's view, pulled back as far towards the whole track as the reveal has come. He never leaves it.
    View revealed(const View& view, Vec2 rider, double frame) const;

    /// How far the reveal has come, from 0 to 1.
    double share_at(double frame) const;

    /// From where he ends to the middle of his medallion, which hides as little of the track as it can.
    Vec2 medallion_offset_px() const { return medallion_offset_px_; }

private:
    Vec2 medallion_offset_px_;
    std::optional<double> halt_frame_;
    std::optional<View> whole_;
    double first_frame_ = 0;
    double last_frame_ = 0;
};

}  // namespace sledsong::scene
