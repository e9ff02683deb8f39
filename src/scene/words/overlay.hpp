#pragma once

#include "scene/easing.hpp"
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

    /// What the title leaves of a box, when it is so far up.
    Box clear_of_title(Box box_px, double opacity) const {
        if (const std::optional<Cover> cover = title_.cover(); cover && opacity > 0) {
            box_px.low.y = std::max(box_px.low.y, mix(box_px.low.y, cover->top_px, opacity));
            box_px.high.y = mix(box_px.high.y, std::min(box_px.high.y, cover->bottom_px), opacity);
        }
        return box_px;
    }

    const Title& title() const { return title_; }

    void draw(DrawList& list, const Lettering& lettering, double seconds, double revealed = 0) const {
        title_.draw(list, lettering, title_.opacity_at(seconds, revealed));
        captions_.draw(list, lettering, seconds);
    }

private:
    Title title_;
    Captions captions_;
};

}  // namespace sledsong::scene
