#pragma once

#include <span>
#include <vector>

#include "ride/ride.hpp"
#include "scene/stage.hpp"

namespace sledsong::scene {

inline constexpr double least_auto_zoom = 0.4;

/// From the end of his runners to their curl.
inline constexpr double sled_length_px = 20;

/// Picture pixels to a track pixel when he is cruising: about 1.8×, so that he is readable on a phone.
double usual_scale(Size size);

/// At a zoom of 1, the picture's shorter side shows 360 px of track.
double unit_scale(Size size);

/// How the picture has moved, for what lies behind the track to move by a share of it.
struct Travel {
    Vec2 pan_dots;         ///< In all, since the start.
    double sway_dots = 0;  ///< Downwards, from where it has been lately and soon will be. It is never large.
};

/// The scale of a camera with the usual look, on each frame. The rides need no poses.
std::vector<double> camera_scales(std::span<const ride::Ride> rides, const std::optional<Choreography>& choreography,
                                  Size size);

/// Where the camera is in each frame. It knows the whole ride in advance, so it needs no lag to be smooth.
class Camera {
public:
    Camera() = default;

    /// If the riders part too far for the stage, it stays with the first.
    Camera(std::span<const ride::Ride> rides, const std::optional<Choreography>& choreography, Size size,
           const Stage& stage, const Look& look);

    View view_at(double frame) const;
    Travel travel_at(double frame) const;

private:
    struct Shot {
        Vec2 centre;
        double scale = 1;
        Travel travel;
    };

    Shot shot_at(double frame) const;
    void measure_travel(Size size);

    Box picture_px_;
    std::vector<Shot> shots_;
};

}  // namespace sledsong::scene
