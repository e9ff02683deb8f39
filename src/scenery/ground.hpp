#pragma once

#include "scene/terrain.hpp"
#include "scenery/drawing.hpp"
#include "scenery/obstacles.hpp"

namespace sledsong::scenery {

/// The line art of one piece of the land that a video shows, so that what stands on the one stands on the other.
class Ground {
public:
    /// The land must outlive it.
    explicit Ground(const scene::Land& land) : land_(&land), passes_(land.top_ys.size()), drawn_(land.top_ys.size()) {}

    double left_x() const { return land_->left_x; }
    double right_x() const { return land_->right_x(); }
    Vec2 at(double x) const { return {x, land_->top_at(x)}; }

    /// He is here on this frame, and this is the land under him.
    void add_pass(Vec2 centre, int frame);

    /// When he passes over that place, or near it.
    int frame_at(double x) const { return pass_near(x).frame; }

    /// Of his path over that place.
    double highest_pass_y(double x) const { return pass_near(x).highest_y; }

    /// Whether `draw` found room for it there. Nothing may stand where it did not.
    bool is_drawn_at(double x) const { return x > left_x() && x < right_x() && drawn_[column_of(x)]; }

    /// Draws it where it is clear of the track, and keeps what lies under it free.
    void draw(Drawing& drawing, const Obstacles& obstacles);

private:
    struct Pass {
        int frame = 0;
        double highest_y = 0;
    };

    std::size_t column_of(double x) const;
    Pass pass_near(double x) const;

    const scene::Land* land_;
    std::vector<std::optional<Pass>> passes_;
    std::vector<bool> drawn_;
};

/// One for each of a terrain's lands.
class Grounds {
public:
    explicit Grounds(std::span<const ride::Ride> rides);
    Grounds(const Grounds&) = delete;
    Grounds& operator=(const Grounds&) = delete;

    std::span<Ground> all() { return grounds_; }

    /// The nearest under a point, or else the mountain.
    const Ground& under(Vec2 point) const { return grounds_[place_under(point)]; }

private:
    std::size_t place_under(Vec2 point) const;

    scene::Terrain terrain_;
    std::vector<Ground> grounds_;
};

}  // namespace sledsong::scenery
