#include "plan/aim.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "plan/shape/pad.hpp"
#include "plan/tuning.hpp"

namespace sledsong::plan {
namespace {

struct Range {
    double quiet;
    double loud;

    double at(double share) const { return quiet + (loud - quiet) * share; }
};

/// What a phrase's character does to its hops.
struct Gait {
    double more_air_share;
    double jump_factor;
    double more_drop_px;
    double impact_factor;
};

// In the order of each enum.
constexpr std::array<Range, 3> paces{{{3, 5.5}, {4.5, 8.5}, {6, 11}}};
constexpr std::array<Gait, 4> gaits{{{-0.07, 0.7, -4, 0.9}, {0, 1.1, 0, 1}, {0, 0.8, 6, 1}, {0.12, 1, 3, 1.05}}};

constexpr double off_note_speed_into_pad = 0.3;

/// Falling adds to his speed, so the pace leaves room under the limit.
double fastest_pace(const Settings& settings) { return 0.72 * settings.speed_limit_px_per_frame; }

double pace_for(double energy, const Settings& settings) {
    const double pace = paces[static_cast<std::size_t>(settings.speed)].at(energy) * (0.85 + settings.excitement / 4);
    return std::min(pace, fastest_pace(settings));
}

double jump_for(int gap_frames, const cues::Landing& landing, const Settings& settings) {
    constexpr int frames_to_launch = 7;
    const int air_frames = gap_frames - (landing.takeoff ? landing.takeoff->frame - landing.frame : frames_to_launch);
    const double level_arc_px = gravity * air_frames * air_frames / 8;
    const double wish_px = settings.big_jumps * (6 + 50 * settings.excitement * (0.4 + 0.6 * landing.energy));
    return air_frames > 0 ? std::min(0.85 * level_arc_px, wish_px) : 0;
}

double speed_into_pad_for(const cues::Landing& landing, int since_frames, int gap_frames) {
    if (!landing.on_note) return off_note_speed_into_pad;
    // Gravity takes time to win back what a pad takes, so in a run of notes every landing is lighter.
    const double frames = (std::min(gap_frames, 40) + std::min(since_frames, 40)) / 2.0;
    const double hardest = std::min(tuning::hardest_speed_into_pad, gravity * tuning::hardest_in_run * frames);
    return Range{std::min(tuning::softest_speed_into_pad, hardest / 2), hardest}.at(landing.strength);
}

/// Between quick notes the whole sled must pass each pad with two frames to spare, which takes speed.
void hurry_for_quick_notes(const Settings& settings, Aims& aims) {
    constexpr double gain_per_frame = 0.02;
    double needed = 0;
    for (std::size_t i = aims.size() - 1; i > 0; --i) {
        const int gap_frames = aims[i].frame - aims[i - 1].frame;
        needed = std::max(needed - gain_per_frame * gap_frames, tuning::quick_note_px / (gap_frames - 1));
        aims[i].pace = std::max(aims[i].pace, std::min(needed, fastest_pace(settings)));
    }
}

}  // namespace

Heading Aim::pad_for(const Body& body, double hand, double speed) const {
    const double middle = (least_pad_slope + most_pad_slope) / 2;
    const double slope = middle + math::wrapped(pad_heading(body, hand, speed).slope - middle);
    return {hand, std::clamp(slope, least_pad_slope, most_pad_slope)};
}

double slowest_pace(const Settings& settings) { return pace_for(0, settings); }

double steepness_limit(const Settings& settings) { return math::radians(settings.steepness_degrees - 0.1); }

void gather_speed(Aims& aims, int landing, double speed, const Settings& settings) {
    constexpr double gain_per_frame = 0.03;
    speed = std::min(speed, fastest_pace(settings) + 1);
    aims[landing].speed_on_pad =
        std::max(speed, std::min(aims[landing].pace + tuning::set_piece_haste, fastest_pace(settings)));
    for (int i = landing; i >= 0; --i) {
        const double pace = speed - 1 - gain_per_frame * (aims[landing].frame - aims[i].frame);
        if (pace <= aims[i].pace) return;
        aims[i].pace = pace;
    }
}

void make_room(Aims& aims, int landing, double height_px) {
    constexpr int lead_in_frames = 60;
    for (int i = landing; i >= 0 && aims[landing].frame - aims[i].frame < lead_in_frames; --i) {
        aims[i].room_px = std::max(aims[i].room_px, height_px);
    }
}

Aims aims_for(const cues::CueSheet& sheet, const Settings& settings) {
    Aims aims;
    for (std::size_t i = 0; i < sheet.landings.size(); ++i) {
        const cues::Landing& landing = sheet.landings[i];
        const Gait& gait = gaits[static_cast<std::size_t>(landing.character)];
        const int gap_frames = i + 1 < sheet.landings.size() ? sheet.landings[i + 1].frame - landing.frame : 40;
        const int since_frames = i > 0 ? landing.frame - sheet.landings[i - 1].frame : 70;
        // Between quick notes there is no time to follow a leap of the melody.
        const double frames = std::min(since_frames, 100);
        const double leisure = std::min(1.0, frames * frames / 200);
        const double lift_px = leisure * tuning::lift_factor * settings.pitch_height_px * landing.step_semitones;
        const double usual_px = tuning::drop_per_frame_px * frames + tuning::drop_per_landing_px + gait.more_drop_px;
        aims.push_back(
            {.frame = landing.frame,
             .on_note = landing.on_note,
             .speed_into_pad = gait.impact_factor * speed_into_pad_for(landing, since_frames, gap_frames),
             .least_pad_slope = -steepness_limit(settings),
             .most_pad_slope = steepness_limit(settings),
             .pace = pace_for(landing.energy, settings),
             .drop_px = leisure * usual_px - lift_px,
             .lift_px = lift_px,
             .ground_frames =
                 landing.takeoff ? std::optional<double>(landing.takeoff->frame - landing.frame) : std::nullopt,
             .air_share = std::min(0.9, tuning::least_air_share + 0.5 * settings.excitement + gait.more_air_share),
             .jump_px = gait.jump_factor * jump_for(gap_frames, landing, settings),
             .detail_px = std::max(2.0, settings.line_detail_px * (1 - 0.25 * landing.energy)),
             .echo_of = landing.echo_of});
    }
    hurry_for_quick_notes(settings, aims);
    return aims;
}

}  // namespace sledsong::plan
