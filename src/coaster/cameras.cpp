#include "coaster/cameras.hpp"

#include <algorithm>
#include <tuple>

namespace sledsong::coaster {
namespace {

/// What a camera can see.
class Sight {
public:
    Sight(const Camera& camera, double aspect) : eye_(axes_of(camera)), furthest_(camera.furthest) {
        const Vec2 spread = spread_of(camera.field_of_view, aspect);
        outwards_ = {normalised(eye_.along({1, 0, -spread.x})), normalised(eye_.along({-1, 0, -spread.x})),
                     normalised(eye_.along({0, 1, -spread.y})), normalised(eye_.along({0, -1, -spread.y}))};
    }

    /// Whether any of the sphere may be in the picture.
    bool reaches(Vec3 centre, double radius) const {
        const Vec3 offset = centre - eye_.origin;
        return length(offset) < furthest_ + radius &&
               std::ranges::all_of(outwards_, [&](Vec3 outward) { return dot(offset, outward) < radius; });
    }

private:
    Axes eye_;
    double furthest_;
    std::array<Vec3, 4> outwards_;  ///< The normals of its four sides.
};

bool is_in_range(const Chunk& chunk, const View& view) {
    const auto distance_to = [&](Vec3 place) { return length(from_above(place - view.camera.position)); };
    return (!chunk.is_growth || distance_to(chunk.centre) < view.light.trees_m + chunk.radius) &&
           std::ranges::all_of(chunk.ranges, [&](const Chunk::Range& range) {
               return distance_to(range.from) >= range.least_m && distance_to(range.from) < range.most_m;
           });
}

/// As shaders/shot.glsl has it.
double sinking_m(Vec3 place, const View& view) {
    const double beyond = length(from_above(place - view.camera.position)) / view.camera.furthest - 0.45;
    return view.light.curved && beyond > 0 ? 1500 * beyond * beyond : 0;
}

}  // namespace

Vec2 spread_of(double field_of_view, double aspect) {
    const Vec2 edge = math::direction(field_of_view / 2);
    const double shorter = edge.y / edge.x;
    return aspect >= 1 ? Vec2{shorter * aspect, shorter} : Vec2{shorter, shorter / aspect};
}

Axes glanced(const Axes& eye, Glance glance) {
    const Axes turned{eye.origin, turned_about(eye.forward, eye.up, glance.across * math::pi), eye.up};
    const double pitch = glance.down * math::pi;
    return {eye.origin, turned_about(turned.forward, turned.right(), pitch),
            turned_about(turned.up, turned.right(), pitch)};
}

Camera placed(Camera lens, const Axes& eye) {
    lens.position = eye.origin;
    lens.forward = eye.forward;
    lens.up = eye.up;
    return lens;
}

Camera camera_over(std::span<const Vec3> points, Vec3 heading, const Framing& framing) {
    const Glance glance = framing.glance;
    Vec3 low = points.front();
    Vec3 high = low;
    for (const Vec3 point : points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y), std::min(low.z, point.z)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y), std::max(high.z, point.z)};
    }
    const Vec3 middle = between(low, high, 0.5);
    const double radius = length(high - middle) + 10;

    Axes eye = axes_along(middle, turned_about(heading, upwards, -glance.across * math::pi), upwards);
    eye = glanced(eye, {0, -glance.down});

    constexpr double field_of_view = math::radians(45);
    const Vec2 spread = spread_of(field_of_view * 0.88, framing.aspect);
    double distance = 60;
    for (const Vec3 point : points) {
        const Vec3 offset = point - middle;
        const double needed = std::max(
            {std::abs(dot(offset, eye.right())) / spread.x, std::abs(dot(offset, eye.up)) / spread.y, radius / 4});
        distance = std::max(distance, needed - dot(offset, eye.forward));
    }
    return placed({.field_of_view = field_of_view,
                   .nearest = std::min(radius / 50, 20.0),
                   .furthest = 3 * distance + 4 * radius + 1000},
                  eye.moved(0, 0, -distance));
}

void start_view(View& view, const Framing& framing, double seconds, const Camera& camera) {
    view.framing = framing;
    view.seconds = seconds;
    view.camera = camera;
    for (Mesh* mesh : {&view.solid, &view.sky, &view.glow}) mesh->start(camera.position);
}

void list_chunks(std::span<const Chunk> chunks, View& view) {
    const Sight sight(view.camera, view.framing.aspect);
    const Light& light = view.light;
    view.chunks.clear();
    view.casters.clear();
    for (std::uint32_t i = 0; i < chunks.size(); ++i) {
        const Chunk& chunk = chunks[i];
        if (!is_in_range(chunk, view)) continue;
        const double sunk_m = sinking_m(chunk.centre, view);
        if (sight.reaches(chunk.centre - upwards * sunk_m, chunk.radius + 0.3 * sunk_m)) view.chunks.push_back(i);
        const Vec3 offset = chunk.centre - light.focus;
        if (light.shadow_m > 0 && chunk.casts_shadow && length(offset) < 3 * light.shadow_m + chunk.radius &&
            length(cross(offset, light.to_sun)) < light.shadow_m + chunk.radius)
            view.casters.push_back(i);
    }
    std::ranges::sort(view.chunks, {}, [&](std::uint32_t i) {
        // The land is behind all that stands on it.
        return std::tuple(!chunks[i].casts_shadow, length(chunks[i].centre - view.camera.position), i);
    });
    view.outlined = view.chunks;
    if (light.finish_of(Material::land).outline.alpha == 0)
        std::erase_if(view.outlined, [&](std::uint32_t i) { return !chunks[i].is_fine_track; });
}

}  // namespace sledsong::coaster
