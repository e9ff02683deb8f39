#pragma once

#include <cstdint>
#include <span>
#include <unordered_set>
#include <vector>

#include "ride/ride.hpp"
#include "scene/own_scenery.hpp"
#include "scenery/scenery.hpp"

namespace sledsong::scenery {

using Stroke = std::vector<Vec2>;
using Figure = std::vector<Stroke>;

using scene::Ink;

/// The scenery so far, and the space that it must leave free.
class Drawing {
public:
    Drawing(const Track& track, std::span<const ride::Ride> rides);

    bool is_free(Vec2 point) const;
    bool is_free(Vec2 from, Vec2 to) const;

    /// Draws all of it or, if any is in the way, none.
    bool place(const Figure& figure, Ink ink, double width);

    /// Draws it wherever it lies.
    void draw(const Stroke& stroke, Ink ink, double width);

    /// What is drawn later goes round this.
    void reserve(const Box& box);

    /// With only the layers that have lines.
    Scenery finish() &&;

private:
    void reserve(Vec2 from, Vec2 to, double reach_px);

    std::unordered_set<std::uint64_t> taken_cells_;
    Scenery scenery_;
    std::int32_t next_id_ = 1;
};

Box box_round(const Figure& figure);

/// Scaled about the origin, and then moved.
Figure placed(Figure figure, Vec2 at, double scale);

}  // namespace sledsong::scenery
