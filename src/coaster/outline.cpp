#include "coaster/outline.hpp"

namespace sledsong::coaster {

void Outline::add_to(Mesh& mesh, const Camera& camera) const {
    const auto end_at = [&](std::size_t i) {
        const Vec3 heading = points[std::min(i + 1, points.size() - 1)] - points[i == 0 ? 0 : i - 1];
        return axes_along(points[i], heading, camera.forward);
    };
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const double radius = 0.002 * dot(points[i] - camera.position, camera.forward);
        add_tube(mesh, end_at(i), end_at(i + 1), radius, radius, 4, colours[i], 0.65);
    }
}

}  // namespace sledsong::coaster
