#include "physics/wide/rough_batch.hpp"

#include <algorithm>
#include <cstring>

namespace sledsong::physics {
namespace {

constexpr std::size_t lines_at_once = 4;
constexpr float endless = 1e9F;

using FourFloats = float __attribute__((vector_size(lines_at_once * sizeof(float))));

FourFloats four_from(const std::vector<float>& numbers, std::size_t first) {
    FourFloats four;
    std::memcpy(&four, &numbers[first], sizeof four);
    return four;
}

}  // namespace

void Chain::assign(std::span<const BoostedLine> lines, Vec2 origin) {
    places_ = {};
    faces_.resize(lines.size());
    for (std::vector<float>* numbers : {&ways_x_, &ways_y_, &ends_}) numbers->assign(lines.size() + lines_at_once, 0);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const Vec2 span = lines[i].to - lines[i].from;
        const Vec2 way = span * (1 / length(span));
        const double side = lines[i].flipped ? -1 : 1;
        const Vec2 normal = quarter_turn(way) * side;
        // Between its neighbours a line has no ends, so that no point slips through a joint.
        const auto start = static_cast<float>(i == 0 ? side * dot(way, lines[i].from - origin) : -side * endless);
        const double end = dot(way, lines[i].to - origin);
        const auto stop = static_cast<float>(side * (i + 1 == lines.size() ? end : endless));
        faces_[i] = {static_cast<float>(normal.x),
                     static_cast<float>(normal.y),
                     static_cast<float>(dot(normal, origin - lines[i].from)),
                     std::min(start, stop),
                     std::max(start, stop),
                     static_cast<float>(side * lines[i].boost)};
        if (i + 1 == lines.size()) break;
        ways_x_[i] = static_cast<float>(way.x);
        ways_y_[i] = static_cast<float>(way.y);
        ends_[i] = static_cast<float>(end);
    }
}

const FaceOf<float>& Chain::follow(std::size_t scout, float x, float y) {
    std::size_t& place = places_[scout];
    // Counted without a branch, which could not be predicted.
    for (std::size_t passed = lines_at_once; passed == lines_at_once; place += passed) {
        const auto past = four_from(ways_x_, place) * x + four_from(ways_y_, place) * y > four_from(ends_, place);
        passed = static_cast<std::size_t>(-(past[0] + past[1] + past[2] + past[3]));
    }
    return faces_[place];
}

void RoughBatch::find_faces() {
    math::for_each_bit(busy, [this](std::size_t lane) {
        for (std::size_t i = 0; i < scouts.size(); ++i) {
            const PointOf<math::LaneFloats>& scout = points[scouts[i]];
            const FaceOf<float>& face = chains[lane].follow(i, scout.x.lanes[lane], scout.y.lanes[lane]);
            faces[i].normal_x.lanes[lane] = face.normal_x;
            faces[i].normal_y.lanes[lane] = face.normal_y;
            faces[i].depth_at_origin.lanes[lane] = face.depth_at_origin;
            faces[i].along_from.lanes[lane] = face.along_from;
            faces[i].along_to.lanes[lane] = face.along_to;
            faces[i].boost.lanes[lane] = face.boost;
        }
    });
}

}  // namespace sledsong::physics
