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
    std::vector<int> echo_shifts;  ///< To where the music after it is heard too, and should look the same.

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
                                                    offer->price(timetable.brief()) / 2 -
                                                    0.2 * off_frames / reach_frames};
            if (off_frames <= reach_frames && (!best || turn.score > best->score)) best = turn;
        }
    }
    return best;
}

/// From the frame to the same place in each other hearing of its music.
std::vector<int> shifts_to_echoes(const Staging& staging, int frame) {
    const auto own =
        std::ranges::find_if(staging.passages, [&](const Passage& each) { return each.span.holds(frame); });
    std::vector<int> shifts;
    if (own == staging.passages.end()) return shifts;
    for (const Passage& other : staging.passages) {
        const int shift = other.shift_frames - own->shift_frames;
        if (other.echo_of == own->echo_of && &other != &*own && other.span.holds(frame + shift))
            shifts.push_back(shift);
    }
    return shifts;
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
        turn->echo_shifts = shifts_to_echoes(staging, turn->frame() + 60);
        turns.push_back(*turn);
    }
    std::ranges::stable_sort(turns, {}, &Turn::frame);
    return turns;
}

/// Leftwards from one turn to another.
struct Trip {
    const Turn* away = nullptr;
    const Turn* back = nullptr;

    int frames() const { return back->frame() - away->frame(); }
    bool is_possible() const {
        return frames() >= shortest_leftward_frames &&
               back->placement.marks.front() >= away->placement.marks.back() + 60;
    }
    /// He must be past the first turn again before he takes another.
    bool hinders(const Trip& other) const { return claim().overlaps(other.claim()); }
    /// Whether it takes the sky from over a frame: he is under his own track until he is past the first turn again.
    bool overhangs(int frame) const { return Span{away->frame(), back->frame() + frames() + 160}.holds(frame); }
    Span claim() const { return {away->frame() - 120, back->frame() + frames() / 3}; }
};

/// One trip, and the same in each other hearing of its music that can have it.
struct Outing {
    std::vector<Trip> trips;
    double score = 0;
};

const Turn* turn_at(const std::vector<Turn>& turns, int frame) {
    constexpr int slack_frames = 20;
    const auto found = std::ranges::lower_bound(turns, frame - slack_frames, {}, &Turn::frame);
    return found == turns.end() || found->frame() > frame + slack_frames ? nullptr : &*found;
}

Outing outing_for(const Trip& trip, const std::vector<Turn>& turns, const Skyline& skyline, const Tuning& tuning) {
    constexpr double dive_px_per_score = 500;
    constexpr std::size_t most_echoes = 12;
    Outing outing{{trip}};
    for (const int shift :
         std::span(trip.away->echo_shifts).first(std::min(most_echoes, trip.away->echo_shifts.size()))) {
        const Trip echo{turn_at(turns, trip.away->frame() + shift), turn_at(turns, trip.back->frame() + shift)};
        if (echo.away != nullptr && echo.back != nullptr && echo.is_possible() &&
            std::ranges::none_of(outing.trips, [&](const Trip& other) { return other.hinders(echo); }))
            outing.trips.push_back(echo);
    }
    const int width = skyline.columns_between(trip.away->frame(), trip.back->frame());
    outing.score = 1.5 * trip.frames() / longest_leftward_frames;
    for (const Turn* turn : {trip.away, trip.back}) {
        const bool unlike_echoes = turn->echo_shifts.size() >= outing.trips.size();
        outing.score += turn->score - (unlike_echoes ? tuning.unlike_echo_price : 0) -
                        skyline.dive_px(turn->frame(), width) * (unlike_echoes ? 2 : 1) / dive_px_per_score;
    }
    return outing;
}

/// The best first.
std::vector<Outing> outings_between(const std::vector<Turn>& turns, const Timetable& timetable) {
    const Skyline skyline(timetable.ground());
    std::vector<Outing> outings;
    for (auto away = turns.begin(); away != turns.end(); ++away) {
        for (auto back = away + 1; back != turns.end() && back->frame() - away->frame() <= longest_leftward_frames;
             ++back) {
            if (const Trip trip{&*away, &*back}; trip.is_possible())
                outings.push_back(outing_for(trip, turns, skyline, timetable.brief().tuning));
        }
    }
    std::ranges::stable_sort(outings, std::greater{}, &Outing::score);
    return outings;
}

}  // namespace

void send_leftwards(Timetable& timetable) {
    constexpr double least_score = -2.8;
    const Staging& staging = timetable.staging();
    const Brief& brief = timetable.brief();
    const std::vector<Turn> turns = turns_at_phrases(timetable);
    if (turns.size() < 2) return;
    const double share =
        brief.tuning.leftward_share * (0.4 + brief.settings.excitement) * (may_boost_pads(brief.settings) ? 1 : 0.2);
    double wanted_frames = share * staging.hits.back().frame - leftward_frames(staging);
    std::vector<Trip> taken;
    const auto is_hindered = [&](const Trip& trip) {
        return trip.overhangs(staging.climax_frame) ||
               std::ranges::any_of(taken, [&](const Trip& other) { return other.hinders(trip); });
    };
    for (const Outing& outing : outings_between(turns, timetable)) {
        const int frames = outing.trips.front().frames() * count_of(outing.trips);
        if (outing.score < least_score || frames > 2 * wanted_frames || std::ranges::any_of(outing.trips, is_hindered))
            continue;
        for (const Trip& trip : outing.trips) {
            for (const auto& [turn, partner] : {std::pair(trip.away, trip.back), std::pair(trip.back, trip.away)}) {
                Placement placement = turn->placement;
                placement.partner_frame = partner->placement.marks.front();
                timetable.add(placement);
            }
            taken.push_back(trip);
        }
        wanted_frames -= frames;
    }
}

}  // namespace sledsong::stage
