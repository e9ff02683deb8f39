#pragma once

#include "scene/words/captions.hpp"
#include "scene/words/title.hpp"

namespace sledsong::scene {

/// The words that stand still in the picture, in any view. They keep clear of each other.
class Overlay {
public:
    Overlay() = default;
    Overlay(const std::string& title, const std::string& credit, std::vector<SungLine> captions, Size size, Box free_px,
            const Look& look, double first_seconds)
        : title_(title, credit, size, free_px, look, first_seconds) {
        if (title_.cover() && title_.is_at_foot()) free_px.high.y = title_.cover()->bottom_px;
        captions_ = Captions(std::move(captions), size, free_px);
    }

    std::vector<Cover> covers() const {
        std::vector<Cover> all = captions_.covers();
        if (title_.cover()) all.push_back(*title_.cover());
        return all;
    }

    void draw(DrawList& list, const Lettering& lettering, double seconds) const {
        title_.draw(list, lettering, seconds);
        captions_.draw(list, lettering, seconds);
    }

private:
    Title title_;
    Captions captions_;
};

}  // namespace sledsong::scene
