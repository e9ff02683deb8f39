#pragma once

#include "math/vec2.hpp"
#include "scene/draw_list.hpp"

namespace sledsong::scene {

/// Makes what is added to a list from now on look drawn by hand.
class Wobble {
public:
    explicit Wobble(DrawList& list)
        : list_(&list),
          first_shape_(list.shapes.size()),
          first_verb_(list.verbs.size()),
          first_coordinate_(list.coordinates.size()) {}

    /// The waver is fixed to `origin_px` and grows with `unit_px`, so that a drawing keeps its own as it moves.
    void apply(Vec2 origin_px, double unit_px, double waver_px) const;

private:
    DrawList* list_;
    std::size_t first_shape_;
    std::size_t first_verb_;
    std::size_t first_coordinate_;
};

}  // namespace sledsong::scene
