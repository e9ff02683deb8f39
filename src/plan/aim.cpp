#include "plan/aim.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "plan/shape/body.hpp"
#include "plan/tuning.hpp"

namespace sledsong::plan {
namespace {

struct Range {
    double quiet;
    double loud;

    double at(double share) const { return quiet + (loud - quiet) * share; }
};

constexpr std::array<Range, 3> paces{{{3, 5.5}, {4.5, 8.5}, {6, 11}}};
const Range speeds_into_pad{tuning::softest_speed_into_pad, tuning::hardest_speed_into_pad};
constexpr double off_note_speed_into_pad = 0.3;

double pace_for(double energy, const Settings& settings) {
    const double pace = paces[static_cast<std::size_t>(settings.speed)].at(energy) * (0.85 + settings.excitement / 4);
    // Falling adds to his speed, so the pace leaves room under the limit.
    return std::min(pace, 0.72 * settings.speed_limit_px_per_frame);
}

double jump_for(int gap_frames, const cues::Landing& landing, const Settings& settings) {
    constexpr int frames_to_launch = 7;
    const int air_frames =
        landing.takeoff ? landing.frame + gap_frames - landing.takeoff->frame : gap_frames - frames_to_launch;
    const double level_arc_px = gravity * air_frames * air_frames / 8;
    const double wish_px = settings.big_jumps * (6 + 50 * settings.excitement * (0.4 + 0.6 * landing.energy));
    return air_frames > 0 ? std::min(0.85 * level_arc_px, wish_px) : 0;
}

double drop_for(int since_frames, const cues::Landing& landing, const Settings& settings) {
    const double frames = std::min(since_frames, 100);
    // Between quick notes there is no time to follow a leap of the melody.
    const double haste = std::min(1.0, frames * frames / 200);
    return haste * (tuning::drop_per_frame_px * frames + tuning::drop_per_landing_px -
                    settings.pitch_height_px * landing.step_semitones);
}

/// Between quick notes the whole sled must pass each pad with two frames to spare, which takes speed.
void hurry_for_quick_notes(const Settings& settings, std::vector<Aim>& aims) {
    constexpr double gain_per_frame = 0.02;
    double needed = 0;
    for (std::size_t i = aims.size() - 1; i > 0; --i) {
        const int gap_frames = aims[i].frame - aims[i - 1].frame;
        needed = std::max(needed - gain_per_frame * gap_frames, tuning::quick_note_px / (gap_frames - 1));
        aims[i].pace = std::max(aims[i].pace, std::min(needed, 0.72 * settings.speed_limit_px_per_frame));
    }
}

/// A loop takes more speed than one dive can give, so the landings before it gather some.
void gather_speed(const cues::SetPiece& piece, const Settings& settings, std::vector<Aim>& aims) {
    if (settings.red_loops) return;
    aims[piece.first].pad_slope = tuning::loop_pad_slope;
    aims[piece.first].speed_on_pad = tuning::loop_pad_speed;
    const double entry_pace = tuning::loop_pad_speed - 1;
    constexpr double gain_per_frame = 0.03;
    for (int i = piece.first; i >= 0; --i) {
        const double pace = entry_pace - gain_per_frame * (aims[piece.first].frame - aims[i].frame);
        if (pace <= aims[i].pace) return;
        aims[i].pace = pace;
    }
}

}  // namespace

double slowest_pace(const Settings& settings) { return pace_for(0, settings); }

std::vector<Aim> aims_for(const cues::CueSheet& sheet, const Settings& settings) {
    std::vector<Aim> aims;
    for (std::size_t i = 0; i < sheet.landings.size(); ++i) {
        const cues::Landing& landing = sheet.landings[i];
        const int gap_frames = i + 1 < sheet.landings.size() ? sheet.landings[i + 1].frame - landing.frame : 0;
        // Gravity takes time to win back what a pad takes, so in a run of notes every landing is lighter.
        const int since_frames = i > 0 ? landing.frame - sheet.landings[i - 1].frame : 70;
        const double hardest =
            gravity * tuning::hardest_in_run * (std::min(gap_frames, 40) + std::min(since_frames, 40)) / 2;
        aims.push_back({.frame = landing.frame,
                        .on_note = landing.on_note,
                        .speed_into_pad = landing.on_note ? std::min(hardest, speeds_into_pad.at(landing.strength))
                                                          : off_note_speed_into_pad,
                        .pace = pace_for(landing.energy, settings),
                        .drop_px = drop_for(since_frames, landing, settings),
                        .air_share = 0.35 + 0.55 * settings.excitement,
                        .jump_px = jump_for(gap_frames, landing, settings),
                        .detail_px = settings.line_detail_px * (1 - 0.25 * landing.energy),
                        .echo_of = landing.echo_of});
    }
    hurry_for_quick_notes(settings, aims);
    for (const cues::SetPiece& piece : sheet.set_pieces) gather_speed(piece, settings, aims);
    return aims;
}

}  // namespace sledsong::plan
