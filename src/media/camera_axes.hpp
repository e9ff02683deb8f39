#pragma once

#include "coaster/world.hpp"

namespace sledsong::media {

/// A camera's x, y and z, as both OpenGL and glTF have them.
struct CameraAxes {
    Vec3 right;
    Vec3 up;
    Vec3 back;
};

inline CameraAxes axes_of(const coaster::Camera& camera) {
    const Vec3 back = -normalised(camera.forward);
    const Vec3 right = normalised(cross(camera.up, back));
    return {right, cross(back, right), back};
}

}  // namespace sledsong::media
