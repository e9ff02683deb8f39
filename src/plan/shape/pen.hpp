#pragma once

#include "plan/shape/pad.hpp"

namespace sledsong::plan {

/// Draws a runway while it follows a bead that slides along it as he would. The bead is a guess, a hundred times
/// cheaper than riding, that picks which runways are worth riding. Nothing that it says goes into the track.
class Pen {
public:
    /// On a pad that reaches from `behind_px` before his centre to `ahead_px` beyond, as he lands on `frame`.
    Pen(const Touchdown& touchdown, int frame, double behind_px, double ahead_px, Push push);

    /// At the end of the runway that he is riding on `frame`.
    Pen(const Lip& lip, const Body& body, int frame);

    void arc(const Arc& arc);
    void straight(double length_px, Push push = Push::none) { arc({length_px, 0, 0, push}); }

    /// The curvature eases in and out, so that there is no corner.
    void bend_to(double slope, double length_px, Push push = Push::none);

    /// Curves away under him for about `frames`, or until `slope`, at `share` of the rate of a free fall.
    void crest(double slope, double frames, double share);

    /// How far he slides in `frames` if the runway goes straight on.
    double reach_px(double frames) const;

    /// Goes straight on until the bead's `frame`.
    void run_until(double frame) { straight(reach_px(frame - frame_)); }

    /// Goes straight on, to end so that `frame` is his first in the air.
    void leave_on(double frame);

    /// Ends the runway in a wall.
    void buffer(double height_px) { runway_.buffer_px = height_px; }

    void roof(double height_px) { runway_.roof_px = height_px; }

    const Runway& runway() const { return runway_; }
    const Lip& lip() const { return lip_; }
    double slope() const { return lip_.heading.slope; }
    double speed() const { return speed_; }
    double frame() const { return frame_; }
    double distance_px() const { return distance_px_; }
    double steepest() const { return steepest_; }
    double top_speed() const { return top_speed_; }

    /// The change of his velocity over the first three frames, gravity aside.
    double impact() const { return impact_; }

    /// False once he would stall, fall off or be crushed.
    bool holds() const { return holds_; }

    /// The frames that he takes to clear the end once his centre has passed it.
    double clearing_frames() const;

    /// As his centre passes the end, on `frame()`, had he been in the air already.
    Body launch() const;

private:
    void slide(double length_px, double turn, Push push);

    Runway runway_;
    Lip lip_;
    Vec2 level_;  ///< The cosine and sine of the slope.
    double speed_ = 0;
    double frame_ = 0;
    double distance_px_ = 0;
    double steepest_ = 0;
    double top_speed_ = 0;
    double impact_ = 0;
    double landing_frame_ = -100;
    /// What the landing would leave him with, were he to fly on before it has died away.
    double landing_spin_ = 0;
    double landing_tilt_ = 0;
    /// The last hard press on him, in pixels a frame², and when it ended: he springs back from it as he leaves.
    double load_ = 0;
    double load_until_frame_ = 0;
    bool holds_ = true;
};

}  // namespace sledsong::plan
