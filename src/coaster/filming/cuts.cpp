#include "coaster/filming/cuts.hpp"

#include <map>

#include "scene/easing.hpp"

namespace sledsong::coaster {
namespace {

constexpr int shortest_shot_frames = 2 * frames_per_second;
constexpr int longest_shot_frames = 13 * frames_per_second / 2;
constexpr int longest_trick_frames = 5 * frames_per_second;

/// In the order of `scene::Viewpoint`.
using Merits = std::array<double, 4>;

Merits merits_for(CueKind kind) {
    switch (kind) {
    // A shape that the melody draws is read from the side.
    case CueKind::contour:
    case CueKind::peaks:
    case CueKind::stairs: return {1, 0, 0.5, 0.3};
    case CueKind::pendulum:
    case CueKind::switchback:
    case CueKind::turnaround:
    case CueKind::wall: return {1.2, -2, 0, 0.8};
    // What turns him over needs a horizon that keeps still.
    case CueKind::loop:
    case CueKind::double_loop:
    case CueKind::coil:
    case CueKind::spiral: return {1.1, 0.2, 0.2, 1.5};
    case CueKind::flip:
    case CueKind::ceiling:
    case CueKind::zigzag: return {0.5, 0.3, 0.8, 1.5};
    case CueKind::arc:
    case CueKind::slam:
    case CueKind::hills: return {0.2, 0.2, 0.5, 0.8};
    case CueKind::climb: return {0.4, 0.1, 0.9, 0.6};
    // Speed is felt from the seat.
    case CueKind::plunge:
    case CueKind::fall:
    case CueKind::swoops:
    case CueKind::tube:
    case CueKind::sprint: return {0, 1.3, 0.9, 0.3};
    default: return {};
    }
}

/// How well each frame would take a cut: a section's start, a figure's edge, or the note after a breath.
std::map<int, double> edges_of(const scene::Playing& playing) {
    std::map<int, double> edges;
    int last_hit = 0;
    for (const scene::Hit& hit : playing.hits) {
        edges[hit.frame] = std::max(edges[hit.frame], std::min(1.4, (hit.frame - last_hit) / 22.0));
        last_hit = hit.frame;
    }
    if (!playing.choreography) return edges;
    for (const Section& section : playing.choreography->sections) edges[section.frame] += 2.5;
    for (const Cue& cue : playing.choreography->cues) {
        if (!is_set_piece(cue.kind) || cue.rider != 0) continue;
        edges[cue.frame] += 1.5;
        edges[cue.end_frame] += 0.5;
    }
    for (const Cue& cue : playing.choreography->cues) {
        if (!is_set_piece(cue.kind) || cue.end_frame - cue.frame > longest_trick_frames) continue;
        for (auto edge = edges.upper_bound(cue.frame); edge != edges.end() && edge->first < cue.end_frame; ++edge)
            edge->second -= 4;
    }
    return edges;
}

/// Shots are shorter in greater music.
int next_edge(const std::map<int, double>& edges, int frame, double intensity) {
    const double wanted_frames = scene::mix(5, 2.8, intensity) * frames_per_second;
    std::pair<double, int> best{-3, frame + static_cast<int>(wanted_frames)};
    for (auto edge = edges.lower_bound(frame + shortest_shot_frames);
         edge != edges.end() && edge->first <= frame + longest_shot_frames; ++edge)
        best = std::max(best, {edge->second - std::abs(edge->first - frame - wanted_frames) / 90, edge->first});
    return best.second;
}

Merits merits_of(const Journey& journey, const Caves& caves, int first, int end) {
    Merits merits{0, 0, 0.25, 0.1};
    const auto add = [&](const Merits& more, int from, int to) {
        const double share = 1.0 * (std::min(to, end) - std::max(from, first)) / std::min(to - from + 1, end - first);
        for (std::size_t view = 0; view < merits.size(); ++view) merits[view] += more[view] * std::max(share, 0.0);
    };
    for (const Cave& cave : caves.all()) add({-2, 1.4, 1, -0.5}, cave.front().frame, cave.back().frame);
    // From the seat, a steep climb is a wall.
    const Vec3 run = value_at(journey.middles, end) - journey.middles[first];
    add({0.4, -1.5, 0, 0.4}, first, run.y > 0.45 * length(from_above(run)) && !journey.is_coaster ? end : first);
    // He is met from outside, and an ensemble is best seen together.
    if (first == 0) add({-1, -2, 1, 0.5}, first, end);
    if (journey.paths.size() > 1) add({0, -0.4, 0.2, 0.2}, first, end);
    if (!journey.playing.choreography) return merits;
    for (const Cue& cue : journey.playing.choreography->cues) {
        if (is_set_piece(cue.kind) && cue.rider == 0) add(merits_for(cue.kind), cue.frame, cue.end_frame);
    }
    // The climax is seen from close by, facing its sun.
    const int climax = journey.playing.choreography->music.climax_frame.value_or(-100);
    add({-1.5, 0.6, 1.2, -0.5}, climax, climax + frames_per_second);
    return merits;
}

}  // namespace

std::vector<Cut> cuts_of(const Journey& journey, const Caves& caves) {
    const std::map<int, double> edges = edges_of(journey.playing);
    const bool ends_flat = journey.reveal_frame && !journey.is_coaster && !journey.playing.hits.empty();
    const int last = ends_flat ? journey.playing.hits.back().frame
                               : static_cast<int>(journey.reveal_frame.value_or(journey.last_frame()));
    std::vector<Cut> cuts;
    Merits staleness{};
    for (int frame = 0; cuts.empty() || frame < last - shortest_shot_frames;) {
        const int end = next_edge(edges, frame, journey.playing.pulse.intensity_at(frame));
        Merits merits = merits_of(journey, caves, frame, end);
        for (std::size_t view = 0; view < merits.size(); ++view) merits[view] -= staleness[view];
        const auto best = static_cast<std::size_t>(std::ranges::max_element(merits) - merits.begin());
        // Only the trackside camera has somewhere new to stand.
        for (double& stale : staleness) stale = 0.72 * std::min(stale, 1.1);
        staleness[best] += static_cast<scene::Viewpoint>(best) == scene::Viewpoint::trackside ? 1.3 : 3;
        // A coaster's side view is much like its trackside one.
        if (journey.is_coaster && best % 3 == 0) staleness[3 - best] += 0.6;
        cuts.push_back({frame, static_cast<scene::Viewpoint>(best)});
        frame = end;
    }
    // A sled's reveal is of its whole flat track.
    if (ends_flat) cuts.push_back({last, scene::Viewpoint::side});
    return cuts;
}

}  // namespace sledsong::coaster
