#pragma once

#include "plan/search/past.hpp"
#include "plan/search/tally.hpp"

namespace sledsong::plan {

/// A place from which no way on was found, even after going back, and what was given up for it.
struct Setback {
    int frame = 0;
    Rejection cause = Rejection::none;  ///< The commonest.
    std::optional<CueKind> eased;       ///< Without one, the hit on `frame` was left out.
};

/// One rider's search, as far as it has got.
struct Ride {
    stage::Staging staging;  ///< It loses what has to be given up.
    stage::Lane lane;
    std::shared_ptr<Run> run;  ///< The best so far.
    Past past;                 ///< All of that is settled, unless he is being searched.
    int fixed_depth = 0;       ///< The search never goes back beyond this step of it.
    int fixed_frame = 0;
    int kept_depth = 0;  ///< Nor does a direction, since an earlier direction or a retake has set out from here.

    stage::Outset outset;  ///< Of the guide.
    int outset_depth = 0;
    stage::Guide guide;
    int rehearsed_frame = 0;  ///< As far as any guide has been laid since the last direction.
    std::vector<Vec2> meant;  ///< The paths of all his guides, each for as long as he followed it.

    int forgotten_frame = 0;
    int dead_ends = 0;
    std::vector<Setback> setbacks;

    /// Fixes what is over by the frame, as far as it is no longer in doubt.
    void fix_up_to(int frame);

    /// Frees what no later question to the past needs. No copy of the ride may be taken up after that.
    void forget_detail();

    /// Takes back the run to where a new guide can set out: to the last such place before the frame that is not fixed.
    void go_back_before(int frame);
    /// Or to the first from the frame on, which is then fixed.
    void go_back_until(int frame);

    /// From the outset.
    void lay_guide(const Settings& settings, const Tuning& tuning);
    /// So that it keeps well ahead of one who has come to the frame.
    void lengthen_guide(int frame, const Settings& settings, const Tuning& tuning);
};

/// So many of the last steps may differ between the runs of a beam.
inline constexpr int steps_in_doubt = 16;

}  // namespace sledsong::plan
