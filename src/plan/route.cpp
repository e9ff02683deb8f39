#include "plan/route.hpp"

#include <algorithm>

#include "plan/repertoires.hpp"
#include "plan/tuning.hpp"

namespace sledsong::plan {
namespace {

constexpr int quick_hop_frames = 13;
/// The pen's guesses drift on a longer runway, so a longer wait is made of several legs.
constexpr int longest_runway_frames = 72;
constexpr int hill_frames = 76;

/// The same leg for when he is already under way: its landing is behind him.
Leg continued(Leg leg, const Repertoire& repertoire) {
    leg.repertoire = repertoire;
    leg.landing = nullptr;
    leg.landing_index = -1;
    return leg;
}

}  // namespace

Router::Router(const cues::CueSheet& sheet, const Settings& settings)
    : sheet_(&sheet), settings_(&settings), aims_(aims_for(sheet, settings)) {}

Leg Router::leg_between(int from, int to) const {
    const auto aim_at = [&](int index) { return index >= 0 && index < landing_count() ? &aims_[index] : nullptr; };
    const Aim& start = aims_[std::max(from, 0)];
    const Aim& end = aims_[std::min(to, landing_count() - 1)];
    return {.landing = aim_at(from),
            .next = aim_at(to),
            .after_next = aim_at(to + 1),
            .landing_index = from,
            .end_frame = end.frame - 1,
            .pace = from < 0 ? end.pace * 0.6 : end.pace,
            .end_pace = end.speed_on_pad.value_or((aim_at(to + 1) != nullptr ? aims_[to + 1] : end).pace),
            .air_share = from < 0 ? 0.25 : start.air_share,
            .jump_px = from < 0 ? 4 : start.jump_px,
            .detail_px = start.detail_px};
}

Route Router::hops(int from, int to, bool takes_off) const {
    if (to >= landing_count()) return finish(from);
    Route route{.to = to, .takes_off = takes_off};
    Leg last = leg_between(from, to);
    const int start_frame = from < 0 ? 0 : aims_[from].frame;
    const int frames = aims_[to].frame - start_frame;
    last.repertoire = frames <= quick_hop_frames ? repertoires::quick_hop : repertoires::hop;
    if (const auto& takeoff = sheet_->landings[std::max(from, 0)].takeoff; takes_off && takeoff) {
        last.takeoff_frame = takeoff->frame;
    }

    const int leaving_frame = last.takeoff_frame.value_or(aims_[to].frame - std::min(frames / 4, 40));
    if (leaving_frame - start_frame > longest_runway_frames) {
        const int rolling_frames = leaving_frame - 26 - start_frame;
        const int hill_count = std::max(1, (rolling_frames + hill_frames / 2) / hill_frames);
        Leg hill = last;
        hill.repertoire = repertoires::hills;
        hill.takeoff_frame.reset();
        for (int i = 1; i <= hill_count; ++i) {
            hill.end_frame = start_frame + static_cast<int>(std::int64_t{rolling_frames} * i / hill_count);
            hill.end_pace = std::max(slowest_pace(*settings_), last.pace - 1.5 * (hill_count - i));
            route.legs.push_back(hill);
            hill = continued(hill, repertoires::hills);
        }
        last = continued(last, repertoires::hop);
        last.air_share = 0.55;
    }
    route.legs.push_back(last);
    return route;
}

Route Router::loop(const cues::SetPiece& piece) const {
    Leg approach = leg_between(piece.first, piece.last);
    approach.detail_px = settings_->line_detail_px * 0.75;
    const Leg round = continued(approach, repertoires::loop);
    const int frames = aims_[piece.last].frame - aims_[piece.first].frame;
    approach.repertoire = repertoires::loop_approach;
    approach.end_frame -= std::min(tuning::loop_frames, frames * 2 / 3);
    approach.end_pace =
        settings_->red_loops ? 8 : std::min(tuning::loop_entry_speed, settings_->speed_limit_px_per_frame - 1.5);
    return {.legs = {approach, round}, .to = piece.last, .set_piece = &piece};
}

Route Router::finish(int from) const {
    Leg climb = leg_between(from, landing_count());
    climb.repertoire = repertoires::run_out;
    climb.end_frame += 50;
    climb.end_pace = 2.8;
    Leg halt = continued(climb, repertoires::halt);
    halt.end_frame = sheet_->last_note_frame + frames_per_second;
    return {.legs = {climb, halt}, .to = landing_count()};
}

std::vector<Route> Router::routes_from(int landing) const {
    std::vector<Route> routes;
    const auto piece = std::ranges::lower_bound(sheet_->set_pieces, landing, {}, &cues::SetPiece::first);
    if (piece != sheet_->set_pieces.end() && piece->first == landing) routes.push_back(loop(*piece));
    if (landing >= 0 && landing + 1 < landing_count() && sheet_->landings[landing].takeoff) {
        routes.push_back(hops(landing, landing + 1, true));
    }
    routes.push_back(hops(landing, landing + 1, false));
    return routes;
}

}  // namespace sledsong::plan
