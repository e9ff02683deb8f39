#include "stage/likeness.hpp"

#include <algorithm>
#include <cstdlib>

namespace sledsong::stage {
namespace {

constexpr int together_frames = 2;
constexpr double same_time_share = 0.3;
constexpr int opening_notes = 4;

double share_alike(const Hits& hits, Span span, int shift_frames) {
    const int first = first_hit_from(hits, span.first);
    const int end = first_hit_from(hits, span.last);
    int other = first_hit_from(hits, span.first - shift_frames - together_frames);
    const int count = end - first + first_hit_from(hits, span.last - shift_frames) - other;
    double alike = 0;
    for (int i = first; i < end; ++i) {
        while (hits[other].frame < hits[i].frame - shift_frames - together_frames) ++other;
        if (std::abs(hits[i].frame - shift_frames - hits[other].frame) <= together_frames)
            alike += (hits[i].pitch - hits[other].pitch) % 12 == 0 ? 1 : same_time_share;
    }
    // A handful of notes can agree by chance.
    return 2 * alike / std::max(count, 20);
}

}  // namespace

Likeness likeness_of(const Hits& hits, Span span, int earlier_frame) {
    const int own = first_hit_from(hits, span.first);
    const int other = first_hit_from(hits, earlier_frame);
    Likeness best;
    for (int i = own; i < std::min(own + opening_notes, count_of(hits)); ++i) {
        for (int j = other; j < std::min(other + opening_notes, own); ++j) {
            const int shift_frames = hits[i].frame - hits[j].frame;
            const double share = share_alike(hits, span, shift_frames);
            if (share > best.share) best = {share, shift_frames};
        }
    }
    return best;
}

}  // namespace sledsong::stage
