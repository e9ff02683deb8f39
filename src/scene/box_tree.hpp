#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "math/box.hpp"

namespace sledsong::scene {

/// Finds the boxes that overlap another, in time that grows with how many do.
class BoxTree {
public:
    BoxTree() = default;
    explicit BoxTree(std::span<const Box> boxes);

    /// Their places in the span that it was made from, in rising order.
    std::vector<std::uint32_t> overlapping(const Box& box) const;

private:
    /// The node in the middle of a range is the parent of the ranges on either side of it.
    struct Node {
        Box own;
        Box family;
        std::uint32_t place = 0;
    };

    static void arrange(std::span<Node> nodes);
    static void collect(std::span<const Node> nodes, const Box& box, std::vector<std::uint32_t>& places);

    std::vector<Node> nodes_;
};

}  // namespace sledsong::scene
