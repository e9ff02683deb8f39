#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "math/vec3.hpp"

namespace sledsong::coaster {

/// Triangles whose colours are already lit, so that a back end only puts them on a surface. Both faces are drawn.
struct Mesh {
    Vec3 origin;                        ///< Added to every position, so that floats are fine enough on a long track.
    double radius = 0;                  ///< Of a sphere about the origin that holds it all.
    std::vector<float> positions;       ///< x, y, z.
    std::vector<std::uint8_t> colours;  ///< Red, green, blue and alpha, in sRGB.
    std::vector<std::uint32_t> indices;
};

struct Camera {
    Vec3 position;
    Vec3 forward;
    Vec3 up;
    double field_of_view = 0;  ///< Across the picture's shorter side, in radians.
    double nearest = 0;
    double furthest = 0;
    double fog_from = 0;  ///< From this depth to `furthest`, colours fade evenly into the sky's.
};

/// A drag, as shares of the picture's width and height; rightwards and downwards are positive.
struct Glance {
    double across = 0;
    double down = 0;
};

/// All that changes from one picture to the next. Its meshes keep their memory.
struct View {
    Camera camera;
    std::vector<std::uint32_t> chunks;  ///< Those of `World::chunks` that may be seen.
    Mesh solid;                         ///< Such as the rider, and whatever is lit just now.
    Mesh glow;                          ///< Drawn last, added to the picture by its alpha, and hiding nothing.
};

/// A 3D ride, ready to be drawn. Any number of threads may ask for views at once.
class World {
public:
    World() = default;
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    World(World&&) = delete;
    World& operator=(World&&) = delete;
    virtual ~World() = default;

    /// One lap, for a track that has no end; views go on past it.
    virtual double duration_seconds() const = 0;
    virtual std::array<std::uint8_t, 3> sky_colour() const = 0;

    /// What never changes, in pieces small enough to cull.
    virtual const std::vector<Mesh>& chunks() const = 0;

    /// Drawn first and without fog, with its origin at the camera, behind everything else. It may be empty.
    virtual const Mesh& far_stars() const = 0;

    /// `aspect` is the picture's width over its height.
    virtual void view_at(double seconds, double aspect, Glance glance, View& view) const = 0;

    /// The whole track, from above.
    virtual void overview(double aspect, Glance glance, View& view) const = 0;
};

}  // namespace sledsong::coaster
