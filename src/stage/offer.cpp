#include "stage/offer.hpp"

#include <algorithm>
#include <cmath>

namespace sledsong::stage {

math::Random Brief::luck(CueKind kind, int place) const {
    return math::Random(settings.take).branch(rider).branch(row_of(kind)).branch(place);
}

double Brief::size_for(double intensity) const {
    // Only the climax gets the whole.
    return std::min(0.92, (0.15 + 0.85 * intensity) * (0.35 + 1.08 * settings.excitement));
}

Offer::Offer(const Hits& hits, const Settings& settings, int first, int last, Placement placement)
    : hits_(&hits), settings_(&settings), first_(first), last_(last), latest_(first), placement_(std::move(placement)) {
    placement_.marks = {hits[first].frame};
}

void Offer::imitate(const std::vector<int>& marks, int shift_frames) {
    for (const int mark : marks) model_.push_back(mark + shift_frames);
}

int Offer::frames_off_model(int frame, std::size_t marks_on) const {
    const std::size_t mark = placement_.marks.size() - 1 + marks_on;
    return mark < model_.size() ? std::abs(frame - model_[mark]) : 0;
}

bool Offer::hop(int least_frames, int most_frames) {
    int to = latest_ + 1;
    while (to <= last_ && frames_between(latest_, to) < least_frames) ++to;
    if (to > last_ || frames_between(latest_, to) > most_frames) return false;
    if (std::ranges::any_of(hits_within({latest_hit().frame, hits()[to].frame}), &Hit::asked)) return false;
    placement_.rests.push_back({latest_hit().frame, hits()[to].frame});
    play_to(to);
    return true;
}

bool Offer::play_to_breath(int least_frames, int most_frames, int last_hop_frames) {
    constexpr int longest_breath_frames = 45;
    const double middle = (least_frames + most_frames) / 2.0;
    std::optional<int> best;
    int best_from = 0;
    double best_depth = 0;
    for (int to = latest_ + 1; to <= last_ && frames_between(latest_, to) <= most_frames; ++to) {
        int from = to - 1;
        while (from > latest_ && frames_between(from, to) < last_hop_frames) --from;
        if (frames_between(latest_, to) < least_frames || frames_between(from, to) < last_hop_frames) continue;
        if (std::any_of(&hits()[from + 1], &hits()[to], std::mem_fn(&Hit::asked))) continue;
        const double depth = std::min(frames_between(to - 1, to), longest_breath_frames) + 4 * hits()[to].weight -
                             20 * (to - from - 1) - 0.1 * std::abs(frames_between(latest_, to) - middle) -
                             3 * frames_off_model(hits()[to].frame);
        if (best && depth <= best_depth) continue;
        best = to;
        best_from = from;
        best_depth = depth;
    }
    if (!best) return false;
    if (last_hop_frames > 0) placement_.rests.push_back({hits()[best_from].frame, hits()[*best].frame});
    play_to(*best);
    return true;
}

void Offer::play_to(int hit) {
    if (hit == latest_) return;
    latest_ = hit;
    placement_.marks.push_back(hits()[hit].frame);
}

std::span<const Hit> Offer::hits_within(Span rest) const {
    return {hits().begin() + first_hit_from(hits(), rest.first + 1),
            hits().begin() + first_hit_from(hits(), rest.last)};
}

int Offer::passed_hits() const {
    int count = 0;
    for (const Span rest : placement_.rests) count += count_of(hits_within(rest));
    return count;
}

double Offer::price(const Brief& brief) const {
    // With many hits asked for, each is wanted. With few, others can take the place of these.
    constexpr double most_thinned_rate = 3;
    constexpr double prohibitive_price = 10;
    constexpr double whole_note_frames = 12;
    const Tuning& tuning = brief.tuning;
    const double rate = settings().landings_per_second;
    double price = 0;
    for (const Span rest : placement_.rests) {
        for (const Hit& hit : hits_within(rest)) {
            // One of a run of quick notes is missed less.
            const double heard = std::min(1.0, ((&hit)[1].frame - hit.frame) / whole_note_frames);
            price += rate >= most_thinned_rate || brief.manner.keeps_notes ? prohibitive_price
                     : rate == 0 && hit.on_tune ? tuning.tune_note_price * heard / std::sqrt(settings().big_jumps)
                                                : tuning.other_note_price * (0.5 + hit.weight);
        }
    }
    return price;
}

}  // namespace sledsong::stage
