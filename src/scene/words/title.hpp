#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/stage.hpp"
#include "scene/words/lettering.hpp"

namespace sledsong::scene {

/// The title and its credit, where and when the look would have them.
class Title {
public:
    Title() = default;
    /// It keeps within `free_px`. The video starts at `first_seconds`.
    Title(const std::string& title, std::string credit, Size size, const Box& free_px, const Look& look,
          double first_seconds);

    /// None if there is no title.
    std::optional<Cover> cover() const;
    /// About what its letters take up. Empty if there is no title.
    Box box_px() const;
    bool is_at_foot() const { return at_foot_; }

    /// From 0 to 1. `revealed` is how far a reveal has come.
    double opacity_at(double seconds, double revealed) const;

    void draw(DrawList& list, const Lettering& lettering, double opacity) const;

private:
    std::vector<std::string> rows_;
    std::string credit_;
    Span span_;
    bool from_the_start_ = true;
    bool closes_ = false;
    bool at_foot_ = false;
    Align align_ = Align::centre;
    Vec2 top_px_;
    double width_px_ = 0;
    double height_px_ = 0;
    double size_px_ = 0;
};

}  // namespace sledsong::scene
