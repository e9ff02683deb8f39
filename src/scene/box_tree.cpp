#include "scene/box_tree.hpp"

#include <algorithm>

namespace sledsong::scene {

BoxTree::BoxTree(std::span<const Box> boxes) {
    nodes_.reserve(boxes.size());
    for (const Box& box : boxes) nodes_.push_back({.own = box, .place = static_cast<std::uint32_t>(nodes_.size())});
    arrange(nodes_);
}

std::vector<std::uint32_t> BoxTree::overlapping(const Box& box) const {
    std::vector<std::uint32_t> places;
    collect(nodes_, box, places);
    std::ranges::sort(places);
    return places;
}

void BoxTree::arrange(std::span<Node> nodes) {
    if (nodes.empty()) return;
    Box family;
    for (const Node& node : nodes) family.include(node.own);
    const Vec2 axis = family.size().x > family.size().y ? Vec2{1, 0} : Vec2{0, 1};
    const std::size_t middle = nodes.size() / 2;
    std::ranges::nth_element(nodes, nodes.begin() + middle, {},
                             [&](const Node& node) { return dot(node.own.centre(), axis); });
    nodes[middle].family = family;
    arrange(nodes.first(middle));
    arrange(nodes.subspan(middle + 1));
}

void BoxTree::collect(std::span<const Node> nodes, const Box& box, std::vector<std::uint32_t>& places) {
    const std::size_t middle = nodes.size() / 2;
    if (nodes.empty() || !nodes[middle].family.overlaps(box)) return;
    if (nodes[middle].own.overlaps(box)) places.push_back(nodes[middle].place);
    collect(nodes.first(middle), box, places);
    collect(nodes.subspan(middle + 1), box, places);
}

}  // namespace sledsong::scene
