#pragma once

#include <span>
#include <vector>

#include "ride/ride.hpp"
#include "scene/directed_look.hpp"
#include "scene/view.hpp"

namespace sledsong::scene {

inline constexpr double least_auto_zoom = 0.4;

/// Picture pixels to a track pixel when he is cruising: about 1.8×, so that he is readable on a phone.
double usual_scale(Size size);

/// At a zoom of 1, the picture's shorter side shows 360 px of track.
double unit_scale(Size size);

/// Where the camera is in each frame. It knows the whole ride in advance, so it needs no lag to be smooth.
class Camera {
public:
    Camera() = default;

    /// The riders are kept within `stage_px`, the part of the picture that nothing covers. If they part too far for
    /// that, it stays with the first.
    Camera(std::span<const ride::Ride> rides, std::span<const Cue> cues, Size size, const Box& stage_px,
           const Look& look, const DirectedLook& directed = {});

    View view_at(double frame) const;

private:
    struct Shot {
        Vec2 centre;
        double scale = 1;
    };

    Box picture_px_;
    std::vector<Shot> shots_;
};

}  // namespace sledsong::scene
