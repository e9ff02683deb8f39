#pragma once

#include <algorithm>

#include "coaster/shapes.hpp"

namespace sledsong::coaster {

inline Vec3 vertex_of(const Mesh& mesh, std::size_t i) {
    return mesh.origin + Vec3{mesh.positions[3 * i], mesh.positions[3 * i + 1], mesh.positions[3 * i + 2]};
}

inline std::vector<Vec3> vertices_of(const Mesh& mesh) {
    std::vector<Vec3> vertices(mesh.positions.size() / 3);
    for (std::size_t i = 0; i < vertices.size(); ++i) vertices[i] = vertex_of(mesh, i);
    return vertices;
}

inline double degrees_between(Vec3 a, Vec3 b) { return std::acos(std::clamp(dot(a, b), -1.0, 1.0)) * 180 / math::pi; }

/// With a `margin` below 1, it must be that much nearer the middle.
inline bool in_picture(const Camera& camera, double aspect, Vec3 point, double margin = 1) {
    const Vec3 offset = point - camera.position;
    const double depth = dot(offset, camera.forward);
    const double half = depth * std::tan(camera.field_of_view / 2) * margin;
    return depth > camera.nearest && depth < camera.furthest &&
           std::abs(dot(offset, cross(camera.forward, camera.up))) < half * std::max(aspect, 1.0) &&
           std::abs(dot(offset, camera.up)) < half / std::min(aspect, 1.0);
}

/// Whether any triangle lies between two points.
inline bool blocks(const Mesh& mesh, Vec3 from, Vec3 to) {
    const Vec3 ray = to - from;
    if (length(mesh.origin - from) > mesh.radius + length(ray)) return false;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const Vec3 a = vertex_of(mesh, mesh.indices[i]) - from;
        const Vec3 b = vertex_of(mesh, mesh.indices[i + 1]) - from;
        const Vec3 c = vertex_of(mesh, mesh.indices[i + 2]) - from;
        const std::array sides{dot(ray, cross(a, b)), dot(ray, cross(b, c)), dot(ray, cross(c, a))};
        if (sides[0] * sides[1] <= 0 || sides[1] * sides[2] <= 0) continue;
        const double share = dot(a, cross(b, c)) / (sides[0] + sides[1] + sides[2]);
        if (share > 0 && share < 1) return true;
    }
    return false;
}

}  // namespace sledsong::coaster
