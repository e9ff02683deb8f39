#pragma once

#include <vector>

#include "coaster/axes.hpp"
#include "scene/box_tree.hpp"

namespace sledsong::coaster {

inline Box box_round(Vec3 from, Vec3 to) {
    Box box{from_above(from), from_above(from)};
    box.include(from_above(to));
    return box;
}

/// From 0 to 1: where a line comes nearest to a place, as seen from above.
inline double share_nearest(Vec3 from, Vec3 to, Vec2 place) {
    const Vec2 span = from_above(to - from);
    return std::clamp(dot(place - from_above(from), span) / (dot(span, span) + 1e-9), 0.0, 1.0);
}

/// Finds things by where they lie on the map.
template <class Item>
class PlanIndex {
public:
    PlanIndex() = default;
    PlanIndex(std::vector<Item> items, const auto& box_of) : items_(std::move(items)) {
        std::vector<Box> boxes;
        boxes.reserve(items_.size());
        for (const Item& item : items_) boxes.push_back(box_of(item));
        tree_ = scene::BoxTree(boxes);
    }

    const std::vector<Item>& all() const { return items_; }

    std::vector<Item> within(const Box& box) const {
        std::vector<Item> found;
        for (const std::uint32_t place : tree_.overlapping(box)) found.push_back(items_[place]);
        return found;
    }

private:
    std::vector<Item> items_;
    scene::BoxTree tree_;
};

}  // namespace sledsong::coaster
