#pragma once

#include "coaster/world.hpp"
#include "scene/words/overlay.hpp"

namespace sledsong::coaster {

/// What a video of a ride shows besides the ride.
struct Film {
    scene::Span span;
    std::string title;  ///< Empty for none.
    std::string creator;
    scene::DirectedLook directed;
    Lyrics lyrics;  ///< In ride time.
};

/// The title, the words and the fade, which lie flat over a world's picture.
class Captions {
public:
    Captions(const Film& film, scene::Size size, const scene::Look& look);

    /// The list has no background.
    void draw(const World& world, double seconds, scene::DrawList& list) const;

private:
    scene::Overlay overlay_;
    scene::Size size_;
    std::optional<scene::Span> fading_;
};

}  // namespace sledsong::coaster
