#include "stage/ensemble/interplay.hpp"

#include <algorithm>

#include "stage/ensemble/course.hpp"

namespace sledsong::stage {
namespace {

bool strikes(const Staging& rider, int frame) {
    const int hit = first_hit_from(rider.hits, frame - 1);
    return hit < count_of(rider.hits) && rider.hits[hit].frame <= frame + 1 && rider.hits[hit].on_note;
}

std::span<const Hit> hits_in(Span span, const Hits& hits) {
    return {hits.begin() + first_hit_from(hits, span.first), hits.begin() + first_hit_from(hits, span.last)};
}

}  // namespace

std::vector<double> busyness_of(const Staging& rider, int frames) {
    constexpr int note_frames = 14;
    std::vector<double> busyness(frames);
    for (const Hit& hit : hits_in({0, frames - note_frames}, rider.hits)) {
        if (hit.on_note) std::fill_n(busyness.begin() + hit.frame, note_frames, 1);
    }
    return averaged(smoothed(busyness), 2 * frames_per_second);
}

std::vector<double> unison_of(const Staging& one, const Staging& other, int frames) {
    constexpr int shortest_frames = 5 * frames_per_second;
    constexpr double least_share = 0.7;
    std::vector<double> unison(frames);
    Span span{one.phrases.front().frame, 0};
    for (const Phrase& phrase : one.phrases) {
        span.last = std::min(phrase.frame, frames);
        if (span.frames() < shortest_frames) continue;
        const std::span<const Hit> hits = hits_in(span, one.hits);
        const auto shared = std::ranges::count_if(hits, [&](const Hit& hit) { return strikes(other, hit.frame); });
        const int most = std::max({count_of(hits), count_of(hits_in(span, other.hits)), 6});
        for (int frame = span.first; static_cast<double>(shared) >= least_share * most && frame < span.last; ++frame)
            unison[frame] = (1 - math::direction(math::full_turn * (frame - span.first) / span.frames()).x) / 2;
        span.first = span.last;
    }
    return unison;
}

std::vector<double> tuttis_of(std::span<Staging* const> riders, const Staging& conductor, int frames) {
    constexpr int reach_frames = 100;
    std::vector<int> chords{conductor.climax_frame, conductor.hits.back().frame};
    for (const Section& section : conductor.sections) chords.push_back(section.frame);
    for (const Hit& hit : conductor.hits) {
        if (hit.strength > 0.95 && hit.intensity > 0.5) chords.push_back(hit.frame);
    }
    std::vector<double> tuttis(frames);
    for (const int chord : chords) {
        if (!std::ranges::all_of(riders, [&](const Staging* rider) { return strikes(*rider, chord); })) continue;
        for (int frame = std::max(0, chord - reach_frames); frame < std::min(frames, chord + reach_frames); ++frame)
            tuttis[frame] = std::max(tuttis[frame], eased(1.2 - 1.2 * std::abs(frame - chord) / reach_frames));
    }
    return tuttis;
}

}  // namespace sledsong::stage
