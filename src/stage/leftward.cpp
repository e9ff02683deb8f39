#include "stage/leftward.hpp"

#include <algorithm>
#include <functional>

namespace sledsong::stage {
namespace {

constexpr int shortest_leftward_frames = 6 * frames_per_second;
constexpr int longest_leftward_frames = 48 * frames_per_second;

/// The ride's outline if he never turned back.
class Skyline {
public:
    explicit Skyline(const std::vector<Wish>& ground) {
        Vec2 at;
        for (const Wish& wish : ground) {
            at += math::direction(wish.slope) * wish.speed;
            const auto column = static_cast<int>(std::max(at.x, 0.0) / column_px);
            if (column >= count_of(ys_)) ys_.resize(column + 1, at.y);
            columns_.push_back(count_of(ys_) - 1);
        }
    }

    int columns_between(int from_frame, int to_frame) const { return columns_[to_frame] - columns_[from_frame]; }

    /// How much lower he must go after a turn, to stay under the way he came for so many columns.
    double dive_px(int frame, int width) const {
        const int turn = columns_[frame];
        double dive_px = 0;
        for (int i = 1; i <= std::min({width, turn, count_of(ys_) - 1 - turn}); ++i)
            dive_px = std::max(dive_px, ys_[turn - i] - ys_[turn + i]);
        return dive_px;
    }

private:
    static constexpr double column_px = 60;

    std::vector<double> ys_;
    std::vector<int> columns_;  ///< By frame.
};

struct Turn {
    Placement placement;
    double score = 0;
    bool recurs = false;  ///< The music after it is heard elsewhere too, and should look as it does there.

    int frame() const { return placement.marks[1]; }
};

/// The best whose wall is near the frame.
std::optional<Turn> turn_near(const Timetable& timetable, int frame) {
    constexpr int reach_frames = 45;
    constexpr int longest_run_up_frames = 200;
    const Hits& hits = timetable.staging().hits;
    std::optional<Turn> best;
    for (const CueKind kind : set_piece_kinds) {
        const Figure& figure = figure_for(kind);
        if (figure.fills_passage || !figure.turns_back || !may_choose(kind, timetable.brief().settings)) continue;
        for (int hit = first_hit_from(hits, frame - longest_run_up_frames);
             hit < first_hit_from(hits, frame + reach_frames); ++hit) {
            const std::optional<Offer> offer = timetable.offer_of(kind, hit);
            if (!offer || !timetable.has_room(offer->placement())) continue;
            const int off_frames = std::abs(offer->placement().marks[1] - frame);
            const Turn turn{offer->placement(), (offer->merit + timetable.worth_of(*offer)) / 2 -
                                                    offer->price(timetable.brief().tuning) / 2 -
                                                    0.2 * off_frames / reach_frames};
            if (off_frames <= reach_frames && (!best || turn.score > best->score)) best = turn;
        }
    }
    return best;
}

bool comes_back(const Staging& staging, int frame) {
    const auto passage =
        std::ranges::find_if(staging.passages, [&](const Passage& each) { return each.span.holds(frame); });
    return passage != staging.passages.end() &&
           std::ranges::count(staging.passages, passage->echo_of, &Passage::echo_of) > 1;
}

/// The frames on which the figures already take him leftwards.
double leftward_frames(const Staging& staging) {
    constexpr double share = 0.25;
    double frames = 0;
    for (const Placement& placement : staging.placements) {
        const Figure& figure = figure_for(placement.kind);
        if (figure.loops || figure.turns_back) frames += share * placement.span().frames();
    }
    return frames;
}

std::vector<Turn> turns_at_phrases(const Timetable& timetable) {
    const Staging& staging = timetable.staging();
    std::vector<Turn> turns;
    for (const Phrase& phrase : staging.phrases) {
        std::optional<Turn> turn = turn_near(timetable, phrase.frame);
        if (!turn) continue;
        // Best of all where the figure changes.
        const auto begins_here = [&](const Placement& other) {
            return std::abs(other.marks.front() - phrase.frame) < 30;
        };
        if (std::ranges::any_of(staging.placements, begins_here)) turn->score += 0.35;
        turn->recurs = comes_back(staging, turn->frame() + 30);
        turn->score -= (turn->recurs ? 0.7 : 0) + (comes_back(staging, turn->frame() - 30) ? 0.2 : 0);
        turns.push_back(*turn);
    }
    return turns;
}

}  // namespace

void send_leftwards(Timetable& timetable) {
    constexpr double dive_px_per_score = 500;
    constexpr double least_score = -2.8;
    const Staging& staging = timetable.staging();
    const Brief& brief = timetable.brief();
    const std::vector<Turn> turns = turns_at_phrases(timetable);
    if (turns.size() < 2) return;

    struct Pair {
        double score;
        const Turn* away;
        const Turn* back;
    };
    const Skyline skyline(timetable.ground());
    std::vector<Pair> pairs;
    for (auto away = turns.begin(); away != turns.end(); ++away) {
        for (auto back = away + 1; back != turns.end() && back->frame() - away->frame() <= longest_leftward_frames;
             ++back) {
            const int frames = back->frame() - away->frame();
            if (frames < shortest_leftward_frames || back->placement.marks.front() < away->placement.marks.back() + 60)
                continue;
            const int width = skyline.columns_between(away->frame(), back->frame());
            const double dive_px = skyline.dive_px(away->frame(), width) * (away->recurs ? 2 : 1) +
                                   skyline.dive_px(back->frame(), width) * (back->recurs ? 2 : 1);
            pairs.push_back(
                {away->score + back->score - dive_px / dive_px_per_score + 1.5 * frames / longest_leftward_frames,
                 &*away, &*back});
        }
    }
    std::ranges::stable_sort(pairs, std::greater{}, &Pair::score);

    const double share =
        brief.tuning.leftward_share * (0.4 + brief.settings.excitement) * (may_boost_pads(brief.settings) ? 1 : 0.4);
    double wanted_frames = share * staging.hits.back().frame - leftward_frames(staging);
    std::vector<Span> taken;
    for (const Pair& pair : pairs) {
        const int frames = pair.back->frame() - pair.away->frame();
        // He must be past the first turn again before he takes another.
        const Span span{pair.away->frame() - 120, pair.back->frame() + frames / 3};
        if (pair.score < least_score || frames > 2 * wanted_frames ||
            std::ranges::any_of(taken, [&](Span other) { return other.overlaps(span); }))
            continue;
        for (const auto& [turn, partner] : {std::pair(pair.away, pair.back), std::pair(pair.back, pair.away)}) {
            Placement placement = turn->placement;
            placement.partner_frame = partner->placement.marks.front();
            timetable.add(placement);
        }
        taken.push_back(span);
        wanted_frames -= frames;
    }
}

}  // namespace sledsong::stage
