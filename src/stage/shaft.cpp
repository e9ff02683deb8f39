#include "stage/shaft.hpp"

#include <algorithm>
#include <set>

#include "stage/figures/figure.hpp"
#include "stage/guide/energy.hpp"
#include "stage/guide/guide.hpp"
#include "stage/spare_hits.hpp"

namespace sledsong::stage {
namespace {

/// From one turn's last hit to the next one's first.
constexpr int shortest_leg_frames = 8;
constexpr int longest_leg_frames = 14 * frames_per_second;

/// A way to begin a leg: after a turn, or at the span's start.
struct Corner {
    std::optional<Offer> offer;  ///< Unless it is there already.
    Span span;
    int arriving_frame = span.first;  ///< On which the ground gives way to its ramp.
    int leaving_frame = span.last;
    double cost = 0;
    double total_cost = 0;
    int before = -1;
};

class Shaft {
public:
    Shaft(const Staging& staging, const Brief& brief) : staging_(staging), brief_(brief), places_{Vec2{}} {
        for (const Wish& wish : within_grip(wishes_for(staging, brief.settings, brief.tuning)))
            places_.push_back(places_.back() + math::direction(wish.slope) * wish.speed);
        for (const Placement& placement : staging.placements) {
            const Figure& figure = figure_for(placement.kind);
            if (!figure.is_ground || placement.asked)
                claims_.push_back({placement.marks.front() - (figure.loops ? 20 : 0),
                                   placement.marks.back() + (figure.loops ? 20 : 0)});
            if (figure.loops) loops_.push_back(placement.marks[1]);
        }
        std::ranges::sort(claims_, {}, &Span::first);
        std::ranges::sort(loops_);
    }

    std::optional<Corner> corner_at(const Hits& hits, int first) const {
        constexpr double wall_strength = 0.8;
        constexpr int ramp_frames = 32;
        constexpr int getaway_frames = 10;
        std::optional<Corner> corner;
        for (const CueKind kind : {CueKind::turnaround, CueKind::wall}) {
            Offer offer(hits, brief_.settings, first, count_of(hits) - 1,
                        {.kind = kind, .size = brief_.size_for(hits[first].intensity), .optional = true});
            if (!figure_for(kind).offer(offer) || !has_room(offer.placement().span())) break;
            const Hit& wall = hits[first_hit_from(hits, offer.placement().marks[1])];
            const bool suits =
                wall.strength >= wall_strength && wall.intensity >= 0.5 && brief_.settings.set_pieces.has(kind);
            if (!corner || suits)
                corner = {offer, offer.placement().span(), wall.frame - ramp_frames, wall.frame + getaway_frames,
                          cost_of(offer)};
        }
        return corner;
    }

    /// The first leg and the last may be short.
    double cost_of_leg(const Corner& from, const Corner& to, bool is_outer) const {
        // The turns at its ends reach further out.
        constexpr double turns_px = 120;
        constexpr double loop_room_px = 90;
        const Tuning& tuning = brief_.tuning;
        const Vec2 leg = way(from.leaving_frame, to.arriving_frame);
        const double excess = (leg.x + turns_px - tuning.shaft_px) / tuning.shaft_leeway_px;
        // He must get low enough to swing up again.
        const double lack = is_outer ? 0 : std::max(0.0, tuning.shaft_drop_px - leg.y) / 15;
        double cost = (excess > 0 ? 1 : is_outer ? 0 : 0.04) * excess * excess + lack * lack;
        // Just after a turn, the way that he came is low overhead.
        const auto loop = std::ranges::lower_bound(loops_, from.span.last);
        if (loop != loops_.end() && *loop < to.span.first)
            cost += std::max(0.0, loop_room_px - way(from.span.last, *loop).x) / 10;
        return cost;
    }

private:
    Vec2 way(int from, int to) const {
        return places_[std::clamp(to, 0, count_of(places_) - 1)] - places_[std::clamp(from, 0, count_of(places_) - 1)];
    }

    bool has_room(Span span) const {
        const auto after = std::ranges::lower_bound(claims_, span.last, {}, &Span::first);
        return after == claims_.begin() || std::prev(after)->last <= span.first;
    }

    /// In notes of the tune.
    double cost_of(const Offer& offer) const {
        const Hits& own = staging_.hits;
        const Placement& turn = offer.placement();
        double cost = 0.02 * turn.span().frames();
        for (const int mark : turn.marks) {
            if (std::ranges::binary_search(own, mark, {}, &Hit::frame)) continue;
            cost += offer.hits()[first_hit_from(offer.hits(), mark)].on_note ? 0.4 : 1.2;
        }
        for (int hit = first_hit_from(own, turn.marks.front()); hit < first_hit_from(own, turn.marks.back()); ++hit) {
            if (own[hit].frame != turn.marks[0] && own[hit].frame != turn.marks[1]) cost += own[hit].on_tune ? 1 : 0.4;
        }
        return cost;
    }

    const Staging& staging_;
    const Brief& brief_;
    std::vector<Vec2> places_;  ///< On each frame, if he never turned.
    std::vector<Span> claims_;
    std::vector<int> loops_;
};

/// The turns that are there already, or the ends of the span, between which new ones are needed.
std::vector<Span> stretches_of(const Staging& staging, Span within) {
    std::vector<Span> turns;
    for (const Placement& placement : staging.placements) {
        if (figure_for(placement.kind).turns_back) turns.push_back(placement.span());
    }
    std::ranges::sort(turns, {}, &Span::first);
    std::vector<Span> stretches{{0, staging.hits.back().frame}};
    for (const Span turn : turns) stretches.push_back({turn.last, std::exchange(stretches.back().last, turn.first)});
    std::erase_if(stretches, [&](Span stretch) { return !stretch.overlaps(within); });
    for (Span& stretch : stretches)
        stretch = {std::max(stretch.first, within.first - longest_leg_frames / 4),
                   std::min(stretch.last, within.last + longest_leg_frames / 4)};
    return stretches;
}

/// The cheapest way through the corners, which are in order, from the first to the last.
std::vector<Offer> cheapest_turns(std::vector<Corner>& corners, const Shaft& shaft) {
    for (int to = 1; to < count_of(corners); ++to) {
        Corner& corner = corners[to];
        for (int from = to - 1; from >= 0; --from) {
            const int frames = corner.span.first - corners[from].span.last;
            if (frames > longest_leg_frames && corner.before >= 0) break;
            if (frames < shortest_leg_frames && from > 0) continue;
            const bool is_outer = from == 0 || to + 1 == count_of(corners);
            const double total =
                corners[from].total_cost + shaft.cost_of_leg(corners[from], corner, is_outer) + corner.cost;
            if (corner.before >= 0 && total >= corner.total_cost) continue;
            corner.before = from;
            corner.total_cost = total;
        }
    }
    std::vector<Offer> turns;
    for (int at = corners.back().before; at > 0; at = corners[at].before) turns.push_back(*corners[at].offer);
    return turns;
}

void add_turns(Staging& staging, const Candidates& chords, const Brief& brief, Span within,
               const std::set<int>& failed_walls) {
    constexpr int first_leg_frames = 30;
    constexpr int last_leg_frames = 70;
    const Hits own = staging.hits;
    const Hits more = with_spare_hits(staging, chords, within);
    const Shaft shaft(staging, brief);
    const Span open{std::max(within.first, own.front().frame + first_leg_frames),
                    std::min(within.last, own.back().frame - last_leg_frames)};
    std::vector<Offer> turns;
    for (const Span stretch : stretches_of(staging, within)) {
        std::vector<Corner> corners{{.span = {stretch.first, stretch.first}}};
        for (const Hits* hits : {&own, &more}) {
            const int end = first_hit_from(*hits, std::min(stretch.last, open.last));
            for (int hit = first_hit_from(*hits, std::max(stretch.first + shortest_leg_frames, open.first)); hit < end;
                 ++hit) {
                std::optional<Corner> corner = shaft.corner_at(*hits, hit);
                if (corner && !failed_walls.contains(corner->offer->placement().marks[1]) &&
                    corner->span.last <= std::min(stretch.last, open.last))
                    corners.push_back(*std::move(corner));
            }
        }
        std::ranges::stable_sort(corners, {}, [](const Corner& corner) { return corner.span.first; });
        corners.push_back({.span = {stretch.last, stretch.last}});
        std::ranges::move(cheapest_turns(corners, shaft), std::back_inserter(turns));
    }
    for (const Offer& turn : turns) add_with_its_hits(staging, turn);
    staging.sort_placements();
}

std::set<int> walls_of(const Staging& staging) {
    std::set<int> walls;
    for (const Placement& placement : staging.placements) {
        if (figure_for(placement.kind).turns_back) walls.insert(placement.marks[1]);
    }
    return walls;
}

}  // namespace

void turn_at_walls(Staging& staging, const Candidates& chords, const Brief& brief, Span within) {
    constexpr int most_rounds = 4;
    std::set<int> failed_walls;
    add_turns(staging, chords, brief, within, failed_walls);
    // Laying it out shows which turns cannot be made, and others must then take their place.
    for (int round = 0; round < most_rounds && within.first == 0; ++round) {
        const std::set<int> walls = walls_of(staging);
        const int count = count_of(staging.placements);
        rehearse(staging, {brief.settings, brief.tuning}, all_time.last);
        if (count_of(staging.placements) == count) return;
        std::ranges::set_difference(walls, walls_of(staging), std::inserter(failed_walls, failed_walls.end()));
        add_turns(staging, chords, brief, within, failed_walls);
    }
}

}  // namespace sledsong::stage
