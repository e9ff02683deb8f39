#include "scene/punches.hpp"

#include <map>

#include "scene/easing.hpp"

namespace sledsong::scene {
namespace {

constexpr int least_punch_gap_frames = 5 * frames_per_second / 2;
constexpr double punch_frames = 16;

/// How much more sounds on a hit than on those round it. The usual one has 1.
std::vector<double> accents_of(std::span<const Hit> hits, const ShownMusic& music) {
    std::vector<double> weights;
    for (const Hit& hit : hits) {
        double weight = 1;
        for (auto note = std::ranges::lower_bound(music.notes, hit.frame - 1, {}, &ShownNote::frame);
             note != music.notes.end() && note->frame <= hit.frame + 1; ++note)
            weight += note->role == Role::chord ? 0 : note->velocity * note->velocity;
        weights.push_back(std::sqrt(weight));
    }
    constexpr std::size_t reach = 8;
    std::vector<double> accents;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const std::size_t first = i - std::min(i, reach);
        const std::size_t end = std::min(weights.size(), i + reach + 1);
        double sum = 0;
        for (std::size_t near = first; near < end; ++near) sum += weights[near];
        accents.push_back(weights[i] * static_cast<double>(end - first) / sum);
    }
    return accents;
}

}  // namespace

Punches::Punches(const World& world) {
    if (!world.track.choreography) return;
    const ShownMusic& music = world.track.choreography->music;
    std::vector<Punch> offers;
    if (music.climax_frame) offers.push_back({*music.climax_frame, 3});
    for (const Cue& cue : world.cues()) {
        if (cue.kind == CueKind::crash) offers.push_back({cue.frame, 2});
    }
    const std::span<const Hit> hits = world.hits.between(0, world.last_frame());
    const std::vector<double> accents = accents_of(hits, music);
    for (std::size_t i = 0; i < hits.size(); ++i) {
        const Hit& hit = hits[i];
        const double greatness = accents[i] * mix(0.6, 1.1, hit.strength) * mix(0.85, 1.1, hit.leisure) *
                                 mix(0.65, 1.15, world.pulse.intensity_at(hit.frame));
        if (is_hit(hit.kind) && greatness > 1.12) offers.push_back({hit.frame, std::min(greatness - 0.3, 1.4)});
    }
    std::ranges::stable_sort(offers, std::greater{}, &Punch::strength);
    std::map<int, double> taken;
    for (const auto [frame, strength] : offers) {
        const auto next = taken.upper_bound(frame - least_punch_gap_frames);
        if (next == taken.end() || next->first >= frame + least_punch_gap_frames) taken.emplace(frame, strength);
    }
    for (const auto& [frame, strength] : taken) punches_.push_back({frame, strength});
}

View Punches::punched(const View& view, Vec2 rider, double frame) const {
    const auto next =
        std::ranges::upper_bound(punches_, frame + 1, {}, [](const Punch& punch) { return 1.0 * punch.frame; });
    if (next == punches_.begin()) return view;
    const auto [first, strength] = *(next - 1);
    const double left = ramp(punch_frames * std::max(1.0, strength), 0, frame - first);
    const double factor = 1 + 0.065 * strength * ease_out(-1, 1, frame - first) * left * left;
    return {view.window_px, rider + (view.centre - rider) * (1 / factor), view.scale * factor};
}

}  // namespace sledsong::scene
