#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "coaster/light.hpp"
#include "scene/look.hpp"

namespace sledsong::coaster {

struct Camera {
    Vec3 position;
    Vec3 forward;
    Vec3 up;
    double field_of_view = 0;  ///< Across the picture's shorter side, in radians.
    double nearest = 0;
    double furthest = 0;
};

/// A drag, as shares of the picture's width and height; rightwards and downwards are positive.
struct Glance {
    double across = 0;
    double down = 0;
};

/// The picture that is wanted.
struct Framing {
    double aspect = 16.0 / 9;  ///< Its width over its height.
    double height_px = 720;
    Glance glance;
    bool draft = false;  ///< No shadows, and fewer trees.
};

/// A piece of what never changes, small enough to cull. Its mesh is made only when it is needed.
struct Chunk {
    /// It is drawn only while the camera is at these distances from a place, as seen from above.
    struct Range {
        Vec3 from;
        double least_m = 0;
        double most_m = 1e9;
    };

    Vec3 centre;
    double radius = 0;
    std::function<void(Mesh&)> build;
    bool casts_shadow = true;
    bool is_growth = false;      ///< It is left out beyond `Light::trees_m`.
    bool is_fine_track = false;  ///< The track in full detail, which is outlined even where the land is not.
    std::array<Range, 2> ranges;

    bool is_finest() const { return ranges[0].least_m == 0; }

    Mesh mesh() const {
        Mesh made{.origin = centre};
        build(made);
        return made;
    }
};

/// All that changes from one picture to the next. Its meshes keep their memory.
struct View {
    Framing framing;
    double seconds = 0;
    Camera camera;
    double subject_m = 0.01;  ///< How far off he is, as seen from above.
    Light light;
    std::vector<std::uint32_t> chunks;   ///< Those of `World::chunks` that may be seen, nearest first.
    std::vector<std::uint32_t> casters;  ///< And those whose shadows may be.
    std::vector<std::uint32_t> outlined;
    Mesh solid;  ///< Such as the riders.
    Mesh sky;    ///< Behind everything, with its origin at the camera.
    Mesh glow;   ///< Drawn last, and hiding nothing.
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
    virtual const std::vector<Chunk>& chunks() const = 0;

    /// Never the director's, but his choice. Where a sled's is `side`, its flat picture is meant.
    virtual scene::Viewpoint viewpoint_at(double seconds) const = 0;
    /// For words that lie over the picture.
    virtual theme::SharedTheme theme_at(double seconds) const = 0;
    virtual theme::Palette palette_at(double seconds) const = 0;
    virtual double revealed_at(double seconds) const = 0;

    virtual void view_at(double seconds, const Framing& framing, View& view) const = 0;

    /// The whole track, from above.
    virtual void overview(const Framing& framing, View& view) const = 0;
};

}  // namespace sledsong::coaster
