#pragma once

#include <string>
#include <vector>

#include "scene/world.hpp"

/// What lies over the ride in a video.
namespace sledsong::scene {

/// As `1:07`, rounded down.
std::string clock_text(double seconds);

/// The timeline along the bottom: his speed as a hill, the landings as marks at their pitch, and the playhead.
class Strip {
public:
    Strip() = default;
    /// Its clocks count from `zero_seconds`.
    Strip(const World& world, Size size, Span span, double zero_seconds = 0);

    /// It covers nothing above this.
    double top_px() const { return panel_px_.low.y; }

    void draw(DrawList& list, const Palette& palette, double seconds) const;

private:
    struct Mark {
        Vec2 at_px;
        double seconds = 0;
        int hue = -1;
    };

    double x_of(double seconds) const;
    void trace_speeds(Pen& pen, double from_x, double to_x) const;

    Span span_;
    double zero_seconds_ = 0;
    double dot_px_ = 1;
    Box panel_px_;
    Box plot_px_;
    std::vector<double> speed_ys_px_;  ///< At even steps across the plot.
    std::vector<Mark> marks_;
};

void draw_fade(DrawList& list, const Palette& palette, Span span, double seconds, double fade_seconds = 1);

}  // namespace sledsong::scene
