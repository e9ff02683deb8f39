#pragma once

#include <optional>
#include <vector>

#include "stage/heading.hpp"
#include "stage/staging.hpp"

namespace sledsong::stage {

/// How he should travel on one frame, hops aside. It need not be possible.
struct Wish {
    double slope = 0;  ///< A `Heading`'s.
    double speed = 0;
    double contour_px = 0;  ///< Of height for each semitone of the melody's line.
    bool firm = false;      ///< The slope is a shape's own: nothing is added to it, and no steepness limits it.
    bool boost = false;
    double weight = 1;  ///< How much its slope matters.
};

/// How he plays one note: his line, and his flight from it to the next hit.
struct Touch {
    double impact = 0;  ///< His speed into the line.
    double flight_frames = 0;
    bool set = false;       ///< The flight's length is a figure's own.
    bool straight = false;  ///< The line should not bend.
    bool toothed = false;   ///< It is one of a trill.
    bool slam = false;      ///< The impact may not be softened.
    std::optional<double> pad_slope;
    std::optional<Vec2> launch;  ///< His velocity as he leaves the line, as if he rode nose first.
    double somersault = 0;       ///< Roughly how far he turns in the air, with his leading end going down.
    bool changes_hand = false;   ///< On this hit.
};

/// Two hits, just before each of which he flies through the same point.
struct Crossing {
    int in_hit = 0;
    int out_hit = 0;
};

/// Where one rider of an ensemble should be.
struct Lane {
    std::vector<Vec2> path;   ///< On each frame. Empty for one who goes his own way.
    std::vector<Span> leaps;  ///< Flights in which he crosses to another's lane.
};

/// What the figures draw on. Its first hit is the start of the ride, and the last one's hop runs out to the end.
struct Wishes {
    static constexpr int run_up_frames = 62;
    static constexpr int run_out_frames = 150;  ///< Enough for the fastest, with no brakes.

    const Settings& usual_settings;
    const std::vector<Change>& changes;
    const Tuning& tuning;
    Hits hits;
    std::vector<Touch> touches;  ///< One for each hit.
    std::vector<Wish> frames;
    std::vector<Crossing> crossings;
    std::vector<Span> roofs;
    std::vector<int> crests;  ///< The frames on which figures would have him land from a leap.
    std::vector<Vec2> lane;   ///< In an ensemble, where he should be on each frame up to the last hit.
    bool begins_backwards = false;
    Ending ending = Ending::rest;
    int end_frame = 0;  ///< Of the hit that he crashes on, or that he would land on after flying off.

    const Settings& settings_at(int frame) const { return stage::settings_at(frame, changes, usual_settings); }
    const Settings& settings_for(const Placement& placement) const { return settings_at(placement.marks.front()); }
    const Settings& settings_on(int hit) const { return settings_at(hits[hit].frame); }
    bool is_ensemble() const { return usual_settings.riders > 1; }
    int hit_on(int frame) const { return first_hit_from(hits, frame); }
    int end_of_hop(int hit) const { return hit + 1 < count_of(hits) ? hits[hit + 1].frame : count_of(frames); }
    int hop_frames(int hit) const { return end_of_hop(hit) - hits[hit].frame; }

    /// Calls `draw(wish, share)` for each frame up to the span's last, with a share that goes from 0 towards 1.
    void over(Span span, auto draw) {
        for (int frame = std::max(span.first, 0); frame < std::min(span.last, count_of(frames)); ++frame)
            draw(frames[frame], static_cast<double>(frame - span.first) / span.frames());
    }

    /// Bends the slope over the span so that it ends on `slope`, or begins on it.
    void ease_into(Span span, double slope);
    void ease_out_of(Span span, double slope);

    /// Holds `speed` over the span, and comes to it and from it over so many frames.
    void set_speed(Span span, double speed, int frames_before, int frames_after);

    /// Makes the flight that ends on `hit` last so long, as far as its hop allows, and returns its span.
    Span fly_into(int hit, double flight_frames);
};

/// From 0 to 1, level at both ends.
inline double eased(double share) {
    const double held = std::clamp(share, 0.0, 1.0);
    return held * held * (3 - 2 * held);
}

inline double mixed(double from, double to, double share) { return from + (to - from) * share; }

/// Each value becomes the mean of about `width` around it.
std::vector<double> averaged(const std::vector<double>& values, int width);

/// The pace and the touches from the music, the placements drawn over them, and the melody added.
Wishes wishes_for(const Staging& staging, const Settings& settings, const Tuning& tuning, const Lane& lane = {});

}  // namespace sledsong::stage
