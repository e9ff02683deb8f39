#pragma once

#include <optional>
#include <string_view>

#include "sledsong/result.hpp"

// Speeds are in pixels a frame and angles in radians. A figure's proportions are in its own file.
// clang-format off
#define SLEDSONG_TUNING(NUMBER) \
    /* Choosing figures. */ \
    NUMBER(shortest_passage_seconds, 9) \
    NUMBER(longest_sameness_seconds, 21)   /* Of one figure, however often its music repeats. */ \
    NUMBER(outgrowing_intensity, 0.72)      /* Music that comes back so much greater gets a new figure. */ \
    NUMBER(least_likeness, 0.62)           /* At which two passages count as the same music. */ \
    NUMBER(daring_weight, 2.2)             /* For a figure that is wilder or tamer than its music. */ \
    NUMBER(sameness_weight, 0.45)          /* For each earlier use of a figure. */ \
    NUMBER(luck_weight, 0.4)               /* What the take decides. */ \
    NUMBER(tune_note_price, 0.45)          /* For each note of the tune that a set piece passes over. */ \
    NUMBER(other_note_price, 0.06) \
    NUMBER(misfit_weight, 1.2)             /* For each radian by which the ground is too steep for a set piece. */ \
    NUMBER(threshold_merit, 0.5)           /* For a set piece that lands on the first note of a section. */ \
    NUMBER(sinking_weight, 1.7)            /* For a figure that falls while the tune rises. */ \
    NUMBER(leftward_share, 0.33) \
    NUMBER(unlike_echo_price, 2.2)         /* For a turn that other hearings of its music lack. */ \
    NUMBER(fill_gap_frames, 9)             /* The least gap where the tune rests. */ \
    NUMBER(quick_hop_frames, 13)           /* Only notes so close are leapt over at a crest. */ \
    NUMBER(least_leap_frames, 32) \
    NUMBER(bold_leap_frames, 22)           /* More in the greatest music. */ \
    /* Pace and melody. */ \
    NUMBER(quiet_pace_share, 0.83)         /* With boost, of the slowest pace that `--speed` names. */ \
    NUMBER(climax_haste, 1.5)             /* His pace at the climax grows by this times the excitement. */ \
    NUMBER(coasting_haste, 0.35)           /* The same without boost. */ \
    NUMBER(echo_evening, 0.65)             /* How far the hearings of one passage are drawn towards one pace. */ \
    NUMBER(quick_note_px, 18.5)            /* From one pad to where he is clear of it, however quick the notes. */ \
    NUMBER(contour_frames, 26)             /* The melody's line is smoothed over so many. */ \
    NUMBER(coasting_lift, 2.9)             /* Without boost the melody asks for more height than it will get. */ \
    NUMBER(coasting_pace_frames, 55)       /* And his pace is smoothed over so many, since each change costs height. */ \
    NUMBER(run_slope, 0.32)                /* The least at which he climbs or descends with a run. */ \
    NUMBER(plain_run_frames, 24) \
    NUMBER(rising_weight, 9) \
    NUMBER(falling_weight, 2) \
    NUMBER(leap_weight, 2) \
    NUMBER(held_curve, 0.6)                /* How far a long line dips at its start, and lifts at its end. */ \
    NUMBER(held_weight, 3) \
    /* Touches. */ \
    NUMBER(softest_impact, 0.75) \
    NUMBER(hardest_impact, 3.6) \
    NUMBER(faintest_impact, 0.55)          /* Where a crest or a cliff allows no more. */ \
    NUMBER(dash_share, 0.22)                /* Of a short note's time, what he spends on its line. */ \
    NUMBER(coasting_dash, 2.25)            /* Without boost he needs so much more line to steer on. */ \
    NUMBER(coasting_softness, 0.75)        /* And softer landings leave more of his height to the melody. */ \
    NUMBER(flight_per_impact, 9)           /* The most frames in the air before a note, for each px a frame of its impact. */ \
    NUMBER(long_hop_frames, 32)            /* From here on a hop is a slide or a jump. */ \
    NUMBER(held_share, 0.5)                 /* A note that sounds for so much of its hop is slid. */ \
    NUMBER(held_leap_frames, 6)            /* The least leap after one, over the crest of a figure. */ \
    NUMBER(longest_flight_frames, 36)      /* In the calmest music. */ \
    NUMBER(wild_flight_frames, 45)         /* More at the climax, times the excitement. */ \
    /* What the guide may ask of physics. Loads and pushes are in pixels a frame². */ \
    NUMBER(step_frames, 12) \
    NUMBER(heaviest_load, 0.75) \
    NUMBER(crest_share, 0.6)               /* Of his weight, what a crest may take off the line. */ \
    NUMBER(valley_share, 0.6)              /* The more, the deeper a valley of quick notes and the less plain its accents. */ \
    NUMBER(strongest_push, 0.55) \
    NUMBER(push_grip, 2.2)                 /* A push at his runners tips him over if it is more than this times the load. */ \
    NUMBER(brake_grip, 0.95) \
    NUMBER(plunge_haste, 1.35)              /* The most by which a plunge may multiply his pace. */ \
    NUMBER(lightest_slide_load, 0.07) \
    NUMBER(accent_weight, 260)             /* Against 1 for each frame that he heads as wished. */ \
    NUMBER(firm_accent_weight, 130)        /* In a loop, which must stay round. */ \
    NUMBER(coasting_accent_weight, 75) \
    NUMBER(lane_accent_weight, 20)         /* Hard landings on quick notes would bend him into the lane above. */ \
    NUMBER(accent_kick, 2.6)                 /* The speed that boost adds on the loudest note. */ \
    NUMBER(kick_weight, 22) \
    NUMBER(smoothness_weight, 14) \
    NUMBER(firm_weight, 12) \
    NUMBER(curve_drag, 1.6)                /* 1 / speed grows by this times curvature² a pixel. */ \
    NUMBER(landing_drag, 1.4)             /* A landing takes this times its impact² from his speed². */ \
    NUMBER(speed_keeping_frames, 60)       /* Without boost, his slope mends his speed in about so many. */ \
    NUMBER(underpass_px, 75) \
    NUMBER(crossing_gap_px, 56) \
    NUMBER(roof_px, 26) \
    /* Tall rides. */ \
    NUMBER(shaft_px, 420)                  /* From wall to wall. */ \
    NUMBER(shaft_leeway_px, 40)            /* A leg that is so much wider costs as much as a note of the tune. */ \
    NUMBER(shaft_pace_share, 0.45)         /* Of the speed that he would have above a crawl. */ \
    NUMBER(shaft_across, 3.1)              /* The faster he goes, the steeper, so that he crosses at this speed. */ \
    NUMBER(shaft_drop_px, 130)             /* The least in one leg. */ \
    NUMBER(shaft_contour_px, 6) \
    NUMBER(shaft_loop_appetite, 1.6) \
    /* Ensembles. */ \
    NUMBER(steepest_course, 0.56) \
    NUMBER(course_crest_share, 0.25)       /* Of his weight. Even the quickest notes can be played over such a crest. */ \
    NUMBER(lane_px, 84) \
    NUMBER(closest_lane_px, 58) \
    NUMBER(coasting_lane_px, 150) \
    NUMBER(mirror_px, 110)                 /* By which two who play in unison part, in the middle of a phrase. */ \
    NUMBER(lead_frames, 16)                /* Of one who plays, over one who rests. */ \
    NUMBER(weave_seconds, 9)               /* The least time from one crossing to the next. */ \
    NUMBER(shedding_share, 0.3)            /* Of the speed² that he has too much, what one landing takes. */ \
    NUMBER(lane_keeping_frames, 32) \
    /* The effort of each of the search's jobs. */ \
    NUMBER(strokes_per_round, 4)           /* Four jobs then fill the rough solver's lanes. */ \
    NUMBER(rounds, 4) \
    NUMBER(slide_strokes, 2) \
    NUMBER(somersault_strokes, 24) \
    NUMBER(somersault_rounds, 5) \
    NUMBER(parents, 2.5)                   /* The best so far, which the later rounds mend. */ \
    NUMBER(content_cost, 2)                /* A stroke that costs less is not mended. */ \
    NUMBER(correcting_share, 0.85)         /* Of the mended strokes, those solved from their miss, not only varied. */ \
    NUMBER(straggler_cost, 4)              /* A run that costs so much more than the best is dropped. */ \
    /* How it aims. */ \
    NUMBER(push_per_boost, 0.17) \
    NUMBER(most_boost, 10) \
    NUMBER(homing_frames, 22)              /* He makes for where the guide will be so many frames on. */ \
    NUMBER(forgiving_frames, 120)          /* The guide moves over to him in about so many. */ \
    NUMBER(slope_spread, 0.07) \
    NUMBER(length_spread, 0.3) \
    NUMBER(boost_spread, 1.2) \
    NUMBER(curl_spread, 0.16) \
    NUMBER(refining_share, 0.45)           /* Of each spread, in the later rounds. */ \
    /* The errors that each cost 1. */ \
    NUMBER(course_error, 0.25) \
    NUMBER(speed_error, 0.5) \
    NUMBER(place_error_px, 9) \
    NUMBER(impact_error, 0.38) \
    NUMBER(tilt_error, 0.25) \
    NUMBER(spin_error, 0.05) \
    NUMBER(stress_error, 0.25) \
    NUMBER(comfortable_stress, 0.4) \
    NUMBER(length_error, 0.25) \
    NUMBER(kink_error, 0.12) \
    NUMBER(boost_error, 5) \
    NUMBER(scrape_cost, 0.6) \
    NUMBER(brush_cost, 12) \
    NUMBER(bump_cost, 1.5) \
    NUMBER(takeoff_cost, 70)
// clang-format on

namespace sledsong::stage {

/// The planner's taste and effort. docs/planner.md says how to try other values.
struct Tuning {
#define SLEDSONG_MEMBER(name, value) double name = value;
    SLEDSONG_TUNING(SLEDSONG_MEMBER)
#undef SLEDSONG_MEMBER
};

/// The usual tuning, changed by a list such as "rounds=4, tilt_error=0.3".
Result<Tuning> tuning_with(std::string_view changes);

}  // namespace sledsong::stage
