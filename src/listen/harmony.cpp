#include "listen/harmony.hpp"

#include <algorithm>
#include <array>

namespace sledsong::listen {
namespace {

constexpr int pitch_classes = 12;
constexpr double shortest_harmony_seconds = 0.5;
constexpr double harmony_window_seconds = 0.7;

using Profile = std::array<double, pitch_classes>;

/// How long each pitch class sounds among the notes that start in the window. Low notes say more.
Profile profile_of(std::span<const Note> notes) {
    Profile profile{};
    const double end_seconds = notes.front().onset_seconds + harmony_window_seconds;
    for (const Note& note : notes) {
        if (note.onset_seconds >= end_seconds) break;
        const double left = end_seconds - note.onset_seconds;
        if (note.drum) continue;
        profile[note.pitch % pitch_classes] +=
            std::min(std::max(note.duration_seconds, 0.15), left) * left * (note.pitch < 55 ? 1.6 : 1);
    }
    return profile;
}

double fit_of(const Profile& profile, int root) {
    const auto at = [&](int semitones) { return profile[(root + semitones) % pitch_classes]; };
    return 1.2 * at(0) + std::max(at(3), at(4)) + at(7);
}

}  // namespace

std::vector<HarmonyChange> harmony_of(std::span<const Note> notes) {
    std::vector<HarmonyChange> changes;
    double next_seconds = notes.empty() ? 0 : notes.front().onset_seconds;
    for (std::size_t i = 0; i < notes.size(); ++i) {
        const Note& note = notes[i];
        if (note.drum || note.onset_seconds < next_seconds) continue;
        next_seconds = note.onset_seconds + 0.05;
        const Profile profile = profile_of(notes.subspan(i));
        int root = 0;
        for (int other = 1; other < pitch_classes; ++other) {
            if (fit_of(profile, other) > fit_of(profile, root)) root = other;
        }
        // The harmony that sounds already holds until another is clearly better, and begins with one of its notes.
        const int above_root = (note.pitch + pitch_classes - root) % pitch_classes;
        const bool belongs = above_root == 0 || above_root == 3 || above_root == 4 || above_root == 7;
        const double held = changes.empty() ? 0 : fit_of(profile, changes.back().root);
        if (!belongs || fit_of(profile, root) <= 1.3 * held || std::ranges::count(profile, 0.0) > pitch_classes - 2)
            continue;
        changes.push_back({note.onset_seconds, root, note.velocity});
        next_seconds = note.onset_seconds + shortest_harmony_seconds;
    }
    return changes;
}

}  // namespace sledsong::listen
