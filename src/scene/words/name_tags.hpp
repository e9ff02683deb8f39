#pragma once

#include <vector>

#include "scene/moment.hpp"

namespace sledsong::scene {

/// Each rider of an ensemble is named as he enters, and again after a long rest.
class NameTags {
public:
    NameTags() = default;
    NameTags(const World& world, Span shown);

    /// They keep within `free_px`.
    void draw(const Moment& moment, const Box& free_px) const;

private:
    struct Entry {
        int rider = 0;
        int frame = 0;
    };

    std::vector<Entry> entries_;
};

}  // namespace sledsong::scene
