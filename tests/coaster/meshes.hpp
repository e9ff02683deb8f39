#pragma once

#include <algorithm>
#include <map>

#include "coaster/shapes.hpp"
#include "coaster/world.hpp"

namespace sledsong::coaster {

inline std::vector<Vec3> vertices_of(const Mesh& mesh) {
    std::vector<Vec3> vertices(mesh.vertices.size());
    std::ranges::transform(mesh.vertices, vertices.begin(),
                           [&](const Vertex& vertex) { return mesh.place_of(vertex); });
    return vertices;
}

inline double degrees_between(Vec3 a, Vec3 b) { return std::acos(std::clamp(dot(a, b), -1.0, 1.0)) * 180 / math::pi; }

inline View view_of(const World& world, double seconds, const Framing& framing = {}) {
    View view;
    world.view_at(seconds, framing, view);
    return view;
}

/// With a `margin` below 1, it must be that much nearer the middle.
inline bool in_picture(const Camera& camera, double aspect, Vec3 point, double margin = 1) {
    const Vec3 offset = point - camera.position;
    const double depth = dot(offset, camera.forward);
    const double half = depth * std::tan(camera.field_of_view / 2) * margin;
    return depth > camera.nearest && depth < camera.furthest &&
           std::abs(dot(offset, cross(camera.forward, camera.up))) < half * std::max(aspect, 1.0) &&
           std::abs(dot(offset, camera.up)) < half / std::min(aspect, 1.0);
}

/// A mesh in runs of triangles, each in a sphere, for looking through.
class Solid {
public:
    explicit Solid(Mesh made) : mesh(std::move(made)), points_(vertices_of(mesh)) {
        for (std::size_t first = 0; first < mesh.indices.size(); first += run) {
            const Vec3 centre = points_[mesh.indices[std::min(first + run / 2, mesh.indices.size() - 1)]];
            double radius = 0;
            for (std::size_t i = first; i < std::min(first + run, mesh.indices.size()); ++i)
                radius = std::max(radius, length(points_[mesh.indices[i]] - centre));
            spheres_.emplace_back(centre, radius);
        }
    }

    static bool passes(Vec3 from, Vec3 to, Vec3 centre, double radius) {
        const Vec3 ray = to - from;
        return length(from + ray * std::clamp(dot(centre - from, ray) / dot(ray, ray), 0.0, 1.0) - centre) <= radius;
    }

    /// A corner of some triangle that lies between two points, and counts.
    const Vertex* between(Vec3 from, Vec3 to, const std::function<bool(const Vertex&)>& counts = {}) const {
        const Vec3 ray = to - from;
        for (std::size_t sphere = 0; sphere < spheres_.size(); ++sphere) {
            if (!passes(from, to, spheres_[sphere].first, spheres_[sphere].second)) continue;
            for (std::size_t i = sphere * run; i < std::min((sphere + 1) * run, mesh.indices.size()); i += 3) {
                const Vec3 a = points_[mesh.indices[i]] - from;
                const Vec3 b = points_[mesh.indices[i + 1]] - from;
                const Vec3 c = points_[mesh.indices[i + 2]] - from;
                const std::array sides{dot(ray, cross(a, b)), dot(ray, cross(b, c)), dot(ray, cross(c, a))};
                if (sides[0] * sides[1] <= 0 || sides[1] * sides[2] <= 0) continue;
                const double share = dot(a, cross(b, c)) / (sides[0] + sides[1] + sides[2]);
                const Vertex& corner = mesh.vertices[mesh.indices[i]];
                if (share > 0 && share < 1 && (!counts || counts(corner))) return &corner;
            }
        }
        return nullptr;
    }

    Mesh mesh;

private:
    static constexpr std::size_t run = 72;

    std::vector<Vec3> points_;
    std::vector<std::pair<Vec3, double>> spheres_;
};

/// Looks into a world's pictures as the shaders would draw them, from their triangles alone.
class Onlooker {
public:
    explicit Onlooker(const World& world) : world_(&world) {}

    /// A corner of what hides a point, but for the last `spared_m`.
    const Vertex* before(const View& view, Vec3 point, double spared_m) {
        const Vec3 eye = view.camera.position;
        const Vec3 end = point - normalised(point - eye) * spared_m;
        const auto is_there = [&](const Vertex& vertex) {
            return vertex.material != Material::gate || vertex.lit_seconds > view.seconds;
        };
        for (const std::uint32_t index : view.chunks) {
            const Chunk& chunk = world_->chunks()[index];
            if (!Solid::passes(eye, end, chunk.centre, chunk.radius)) continue;
            if (const Vertex* corner = solid(index).between(eye, end, is_there)) return corner;
        }
        return nullptr;
    }

    /// Points within the listed triangles near the camera that light in a time.
    std::vector<Vec3> lit_between(const View& view, Material material, double from_seconds, double to_seconds) {
        std::vector<Vec3> found;
        for (const std::uint32_t index : view.chunks) {
            const Chunk& chunk = world_->chunks()[index];
            if (!chunk.casts_shadow || chunk.is_growth || length(chunk.centre - view.light.focus) > chunk.radius + 40)
                continue;
            const Mesh& mesh = solid(index).mesh;
            const auto& lit = lit_[index];
            for (auto corner = lit.lower_bound(from_seconds); corner != lit.upper_bound(to_seconds); ++corner) {
                const auto place_of = [&](std::size_t i) {
                    return mesh.place_of(mesh.vertices[mesh.indices[corner->second + i]]);
                };
                for (std::size_t i = 0; i < 3 && mesh.vertices[mesh.indices[corner->second]].material == material; ++i)
                    found.push_back(between(place_of(i), (place_of(0) + place_of(1) + place_of(2)) * (1.0 / 3), 0.2));
            }
        }
        return found;
    }

    /// Whether some of the points are in a wide picture, and some in a tall one, with nothing before them.
    bool sees_any(const View& view, std::span<const Vec3> points) {
        const Solid riders(view.solid);
        return std::ranges::all_of(std::array{16.0 / 9, 9.0 / 16}, [&](double aspect) {
            return std::ranges::any_of(points, [&](Vec3 point) {
                return in_picture(view.camera, aspect, point) && before(view, point, 0.25) == nullptr &&
                       riders.between(view.camera.position, point) == nullptr;
            });
        });
    }

private:
    const Solid& solid(std::uint32_t index) {
        if (!solids_.contains(index)) {
            const Mesh& mesh = solids_.emplace(index, world_->chunks()[index].mesh()).first->second.mesh;
            for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
                if (const float seconds = mesh.vertices[mesh.indices[i]].lit_seconds; seconds > 0)
                    lit_[index].emplace(seconds, i);
            }
        }
        return solids_.at(index);
    }

    const World* world_;
    std::map<std::uint32_t, Solid> solids_;
    std::map<std::uint32_t, std::multimap<double, std::size_t>> lit_;
};

/// How many vertices of a material the finest chunks have.
inline std::map<Material, int> materials_in(const World& world) {
    std::map<Material, int> counts;
    for (const Chunk& chunk : world.chunks()) {
        for (const Vertex& vertex : chunk.is_finest() ? chunk.mesh().vertices : std::vector<Vertex>{})
            ++counts[vertex.material];
    }
    return counts;
}

}  // namespace sledsong::coaster
