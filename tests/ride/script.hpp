#pragma once

#include "math/trig.hpp"
#include "math/vec2.hpp"
#include "ride/cue_checks.hpp"

namespace sledsong::ride {

/// A ride that is written down and not ridden, so that each figure can be put either side of its bound.
class Script {
public:
    /// He moves at `velocity`, on the ground or in the air, and turns through `turns` in all.
    Script& go(int frames, Vec2 velocity, bool touching, double turns = 0) {
        for (int i = 0; i < frames; ++i) {
            const Frame& last = ride_.frames.back();
            ride_.frames.push_back({.centre = last.centre + velocity,
                                    .velocity = velocity,
                                    .sled_angle = math::wrapped(last.sled_angle + turns * math::full_turn / frames),
                                    .touching = touching});
        }
        return *this;
    }

    Script& fly(int frames, Vec2 velocity = {1, 0}, double turns = 0) { return go(frames, velocity, false, turns); }
    Script& slide(int frames, Vec2 velocity = {1, 0}) { return go(frames, velocity, true); }

    Script& line(Vec2 from, Vec2 to) {
        lines_.push_back({.id = static_cast<int>(lines_.size()) + 1, .from = from, .to = to});
        return *this;
    }

    /// A flight onto a line of his own, far from the others. At 0 degrees it is a floor, and at 180 a ceiling.
    Script& land(double degrees, Vec2 velocity = {1, 0}, double length_px = 20) {
        fly(3).slide(1, velocity);
        ride_.touchdowns.push_back({last_frame(), {static_cast<std::uint32_t>(lines_.size())}});
        const Vec2 from{100.0 * last_frame(), 1000};
        return line(from, from + math::direction(math::radians(degrees)) * length_px);
    }

    Script& prolong_last_line() { return line(lines_.back().to, lines_.back().to + Vec2{5, 0}); }

    /// A red line under the last, which he touches with it.
    Script& brake_under_last_line() {
        const Line top = lines_.back();
        const Vec2 sunk{0, 0.002};
        ride_.touchdowns.back().lines.push_back(static_cast<std::uint32_t>(lines_.size()));
        lines_.push_back(
            {.id = top.id + 1, .type = LineType::red, .from = top.to + sunk, .to = top.from + sunk, .flipped = true});
        return *this;
    }

    /// Up and over from a level start, touching a line on every so many frames, and sinking as he goes.
    Script& circle(double turns, double speed, int hop_frames = 6, double sink_px_per_frame = 0) {
        constexpr int frames_per_turn = 72;
        for (int i = 0; i < turns * frames_per_turn; ++i) {
            const Vec2 heading = math::direction(-math::full_turn * i / frames_per_turn);
            go(1, heading * speed + Vec2{0, sink_px_per_frame}, i % hop_frames == 0, -1.0 / frames_per_turn);
            ride_.frames.back().overhead = ride_.frames.back().touching && heading.x < -0.8;
        }
        return *this;
    }

    int last_frame() const { return static_cast<int>(ride_.frames.size()) - 1; }

    bool is(CueKind kind, int frame, int end_frame) const {
        return meets(ride_, physics::Grid(lines_), {.kind = kind, .frame = frame, .end_frame = end_frame});
    }

    bool is(CueKind kind) const { return is(kind, 0, last_frame()); }

private:
    Ride ride_{.frames = {{.velocity = {1, 0}, .touching = true}}};
    std::vector<Line> lines_;
};

}  // namespace sledsong::ride
