#include "coaster/shapes.hpp"

#include <algorithm>

namespace sledsong::coaster {

Vec3 spoke_of(const Axes& axes, double turns) {
    const Vec2 turn = math::direction(math::full_turn * turns);
    return axes.up * turn.x + axes.right() * turn.y;
}

std::uint32_t add_vertex(Mesh& mesh, Vec3 point, Vec3 normal, const Surface& surface) {
    const Vec3 offset = point - mesh.origin;
    const auto part = [](double share) { return static_cast<std::int8_t>(math::nearest_whole(127 * share)); };
    mesh.vertices.push_back(
        {.position = {static_cast<float>(offset.x), static_cast<float>(offset.y), static_cast<float>(offset.z)},
         .lit_seconds = static_cast<float>(surface.lit_seconds),
         .colour = surface.colour,
         .normal = {part(normal.x), part(normal.y), part(normal.z)},
         .material = surface.material,
         .snow = channel_between(0, 255, surface.snow),
         .shade = channel_between(0, 255, surface.shade)});
    return static_cast<std::uint32_t>(mesh.vertices.size() - 1);
}

void add_moved(Mesh& mesh, const Vertex& vertex, Vec3 point, Vec3 normal) {
    add_vertex(mesh, point, normal,
               {vertex.colour, vertex.material, vertex.lit_seconds, vertex.snow / 255.0, vertex.shade / 255.0});
}

void join_triangle(Mesh& mesh, std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    const std::vector<Vertex>& all = mesh.vertices;
    const Vec3 corner = mesh.place_of(all[a]);
    const Vec3 facing = cross(mesh.place_of(all[b]) - corner, mesh.place_of(all[c]) - corner);
    if (dot(facing, normal_of(all[a]) + normal_of(all[b]) + normal_of(all[c])) < 0) std::swap(b, c);
    mesh.indices.insert(mesh.indices.end(), {a, b, c});
}

void join_quad(Mesh& mesh, std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    join_triangle(mesh, a, b, c);
    join_triangle(mesh, a, c, d);
}

void join_rows(Mesh& mesh, std::uint32_t rows, std::uint32_t columns, bool closed) {
    const std::uint32_t first = static_cast<std::uint32_t>(mesh.vertices.size()) - rows * columns;
    for (std::uint32_t row = 0; row + 1 < rows; ++row) {
        const std::uint32_t start = first + row * columns;
        for (std::uint32_t column = 0; column + (closed ? 0 : 1) < columns; ++column) {
            const std::uint32_t next = (column + 1) % columns;
            join_quad(mesh, start + column, start + next, start + columns + next, start + columns + column);
        }
    }
}

void add_face(Mesh& mesh, std::span<const Vec3> corners, Vec3 outwards, const Surface& surface) {
    const Vec3 square = axes_along({}, cross(corners[1] - corners[0], corners[2] - corners[0]), outwards).forward;
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Vec3 corner : corners) {
        const std::uint32_t last = add_vertex(mesh, corner, dot(square, outwards) < 0 ? -square : square, surface);
        if (last > first + 1) join_triangle(mesh, first, last - 1, last);
    }
}

void add_box(Mesh& mesh, const Axes& axes, Vec3 half, const Surface& surface) {
    const std::array<Vec3, 3> reaches{axes.right() * half.x, axes.up * half.y, axes.forward * half.z};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Vec3 u = reaches[(axis + 1) % 3];
        const Vec3 v = reaches[(axis + 2) % 3];
        for (const double side : {1.0, -1.0}) {
            const Vec3 middle = axes.origin + reaches[axis] * side;
            add_face(mesh, std::array{middle - u - v, middle + u - v, middle + u + v, middle - u + v},
                     reaches[axis] * side, surface);
        }
    }
}

void add_tube(Mesh& mesh, const Axes& from, const Axes& to, double radius, int sides, const Surface& surface) {
    for (const Axes& end : {from, to}) {
        for (int side = 0; side < sides; ++side) {
            const Vec3 spoke = spoke_of(end, 1.0 * side / sides);
            add_vertex(mesh, end.origin + spoke * radius, spoke, surface);
        }
    }
    join_rows(mesh, 2, sides);
}

void add_rod(Mesh& mesh, Vec3 from, Vec3 to, double radius, const Surface& surface, int sides) {
    const Axes start = axes_along(from, to - from, {0, 0, 1});
    add_tube(mesh, start, {to, start.forward, start.up}, radius, sides, surface);
}

void add_ball(Mesh& mesh, const Axes& axes, Vec3 radii, int sides, const Surface& surface) {
    const int bands = sides / 2 + 1;
    for (int band = 0; band <= bands; ++band) {
        const Vec2 latitude = math::direction(math::pi * band / bands);
        for (int side = 0; side < sides; ++side) {
            const Vec2 turn = math::direction(math::full_turn * side / sides);
            const Vec3 out{latitude.y * turn.y, latitude.x, latitude.y * turn.x};
            add_vertex(mesh, axes.at(out.x * radii.x, out.y * radii.y, out.z * radii.z),
                       normalised(axes.along({out.x / radii.x, out.y / radii.y, out.z / radii.z})), surface);
        }
    }
    join_rows(mesh, bands + 1, sides);
}

void add_gem(Mesh& mesh, const Axes& axes, double radius, double half_height, const Surface& surface) {
    constexpr std::uint32_t sides = 4;
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Vec3 out : {axes.forward, axes.right(), -axes.forward, -axes.right()})
        add_vertex(mesh, axes.origin + out * radius, out, surface);
    for (const Vec3 out : {axes.up, -axes.up}) {
        const std::uint32_t tip = add_vertex(mesh, axes.origin + out * half_height, out, surface);
        for (std::uint32_t side = 0; side < sides; ++side)
            join_triangle(mesh, tip, first + side, first + (side + 1) % sides);
    }
}

void add_hoop(Mesh& mesh, const Axes& axes, double radius, double thickness, const Surface& surface) {
    constexpr int sides = 28;
    for (int corner = 0; corner <= 3; ++corner) {
        const Vec2 turn = math::direction(math::full_turn * corner / 3);
        for (int side = 0; side < sides; ++side) {
            const Vec3 spoke = spoke_of(axes, 1.0 * side / sides);
            const Vec3 normal = spoke * turn.x + axes.forward * turn.y;
            add_vertex(mesh, axes.origin + spoke * radius + normal * (thickness / 2), normal, surface);
        }
    }
    join_rows(mesh, 4, sides);
}

}  // namespace sledsong::coaster
