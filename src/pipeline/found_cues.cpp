#include "pipeline/found_cues.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "ride/cue_checks.hpp"

namespace sledsong::pipeline {
namespace {

constexpr auto pitch_class_names =
    std::to_array<std::string_view>({"C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"});

/// Such as "#ec6805C#".
std::map<std::int32_t, int> pitch_classes_by_layer(const Track& track) {
    constexpr std::size_t colour_length = 7;
    std::map<std::int32_t, int> classes;
    for (const Layer& layer : track.layers) {
        const std::string_view name = std::string_view(layer.name).substr(std::min(colour_length, layer.name.size()));
        const auto index = std::ranges::find(pitch_class_names, name) - pitch_class_names.begin();
        if (layer.name.starts_with('#') && index < std::ssize(pitch_class_names))
            classes[layer.id] = static_cast<int>(index);
    }
    return classes;
}

/// By frame: of the lines that he then first touches, the one that he strikes hardest.
std::map<int, ShownCue> strikes_of(const Track& track, const ride::Ride& ride, int rider) {
    // Softer than this, he is only settling on a line.
    constexpr double least_px_per_frame = 0.4;
    const std::map<std::int32_t, int> classes = pitch_classes_by_layer(track);
    std::map<int, ShownCue> strikes;
    for (const Line& line : track.lines) {
        const ride::FirstTouch* touch = ride.first_touch_of(line.id);
        if (touch == nullptr) continue;
        const auto pitch = classes.find(line.layer);
        Cue cue{.rider = rider,
                .frame = touch->frame,
                .line = line.id,
                .pitch = pitch == classes.end() ? -1 : pitch->second};
        if (!ride::meets(ride, cue)) cue.kind = CueKind::bump;
        if (!ride::meets(ride, cue) || (touch->px_per_frame < least_px_per_frame && cue.pitch < 0)) continue;
        ShownCue& kept = strikes.try_emplace(cue.frame, ShownCue{cue, touch->px_per_frame}).first->second;
        if (std::pair(cue.pitch >= 0, touch->px_per_frame) > std::pair(kept.cue.pitch >= 0, kept.speed_px_per_frame))
            kept = {cue, touch->px_per_frame};
    }
    return strikes;
}

}  // namespace

std::vector<ShownCue> cues_shown_by(const Track& track) {
    // The rest of the sled arrives within this, and a tight curve is one strike after another.
    constexpr int echo_frames = 2;
    std::vector<ShownCue> cues;
    const std::vector<ride::Ride> rides = ride::ride_track(track);
    for (int rider = 0; rider < std::ssize(rides); ++rider) {
        int last_frame = -echo_frames - 1;
        for (const auto& [frame, strike] : strikes_of(track, rides[rider], rider)) {
            if (frame - last_frame > echo_frames) cues.push_back(strike);
            last_frame = frame;
        }
        for (int frame = 0; frame < std::ssize(rides[rider].frames); ++frame) {
            const Cue takeoff{.kind = CueKind::takeoff, .rider = rider, .frame = frame};
            if (ride::meets(rides[rider], takeoff)) cues.push_back({takeoff});
        }
    }
    std::ranges::stable_sort(cues, {}, [](const ShownCue& shown) { return shown.cue.frame; });
    return cues;
}

std::vector<Cue> cues_on_notes(std::span<const ShownCue> cues, std::span<const Note> notes, double music_start_seconds,
                               double window_seconds) {
    std::vector<Cue> kept;
    for (const ShownCue& shown : cues) {
        const Cue& cue = shown.cue;
        const double seconds = static_cast<double>(cue.frame) / frames_per_second - music_start_seconds;
        const auto first = std::ranges::lower_bound(notes, seconds - window_seconds, {}, &Note::onset_seconds);
        const auto end = std::ranges::upper_bound(notes, seconds + window_seconds, {}, &Note::onset_seconds);
        if (first == end) continue;
        // The note that the pad is coloured for, or else the top one.
        const auto rank_of = [&](const Note& note) {
            return std::tuple(note.pitch % std::ssize(pitch_class_names) == cue.pitch, !note.drum, note.pitch);
        };
        kept.emplace_back(cue).pitch = std::ranges::max_element(first, end, {}, rank_of)->pitch;
    }
    return kept;
}

}  // namespace sledsong::pipeline
