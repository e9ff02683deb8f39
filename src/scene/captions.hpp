#pragma once

#include <vector>

#include "scene/directed_look.hpp"
#include "scene/world.hpp"

/// Words in the picture.
namespace sledsong::scene {

/// Those of the directions. Several at once stand one under the other.
void draw_captions(DrawList& list, const Palette& palette, const DirectedLook& directed, double seconds);

/// Each rider of an ensemble is named as he enters, and again after a long rest.
class NameTags {
public:
    NameTags() = default;
    NameTags(const World& world, Span shown);

    void draw(DrawList& list, const View& view, const Palette& palette, const World& world, double frame) const;

private:
    struct Entry {
        int rider = 0;
        int frame = 0;
    };

    std::vector<Entry> entries_;
};

}  // namespace sledsong::scene
