#pragma once

#include <memory>

#include "plan/stroke.hpp"
#include "stage/guide/guide.hpp"

namespace sledsong::plan {

using stage::Step;
using stage::Tuning;

/// How far a line that he is still on should reach ahead of his centre as a step ends.
inline constexpr double wanted_lead_px = 12.5;

/// How a step leaves him, and the next takes him up.
struct State {
    std::shared_ptr<const physics::Rider> rider;  ///< Null once no step will begin from here again.
    Body body;
    int frame = 0;
    int air_frames = 0;
    Lip lip;      ///< The end of the last stroke.
    Lines under;  ///< Its last lines, if he is still on them. The next stroke must then carry them on.
    Vec2 drift;   ///< How far the guide has been moved over to meet him.
    double boost = 0;
};

/// What is the same for every run that takes one step.
struct Task {
    const Step& step;
    const Step& next;
    const Settings& settings;
    const Tuning& tuning;
    int flies_off_frame = -1;  ///< The ride ends just before it, in the air.

    bool is_stop() const { return step.frames == 0; }
};

/// The numbers that the search varies. A move makes a stroke of them.
struct Knobs {
    double pad_slope = 0;
    double exit_slope = 0;
    double length_px = 0;  ///< From under his centre to the lip.
    double boost = 0;
    double gap_share = 0.15;
    double rear_px = 1.5;  ///< Of the pad, behind where he lands.
    double curl = 0;
    double run_out_share = 0;
    Tab tab;
};

/// How a step went.
struct Outcome {
    Body body;  ///< As it ends.
    int air_frames = 0;
    double turn = 0;  ///< Of his sled, since he last touched a line.
    double jolt = 0;  ///< The change in his velocity over the first three frames, gravity aside.
    double stress = 0;
    int scraping_frames = 0;  ///< On which more than his runners and feet touch.
};

/// How much later he leaves the line than a take-off asks; 0 where there is none.
inline int frames_late(const Task& task, const Outcome& outcome) {
    return task.step.takeoff_frame ? task.next.frame - outcome.air_frames - *task.step.takeoff_frame : 0;
}

}  // namespace sledsong::plan
