#include "plan/planner.hpp"

#include <algorithm>

#include "plan/search/search.hpp"

namespace sledsong::plan {
namespace {

/// Lays the run's lines in the order ridden, and returns each landing's pad.
std::vector<std::int32_t> lay_lines(const Run& last, std::size_t landing_count, std::vector<Line>& lines) {
    std::vector<const Run*> runs;
    for (const Run* run = &last; run != nullptr; run = run->before.get()) runs.push_back(run);
    std::ranges::reverse(runs);
    std::vector<std::int32_t> pads(landing_count);
    std::int32_t id = 1;
    for (const Run* run : runs) {
        if (run->landing_index >= 0) pads[run->landing_index] = id;
        for (const Line& line : run->lines) lines.emplace_back(line).id = id++;
    }
    return pads;
}

void list_landing(const cues::Landing& landing, std::int32_t pad, std::string_view move, std::vector<Cue>& cues) {
    if (!landing.on_note) return;
    cues.push_back({.frame = landing.frame, .line = pad, .pitch = landing.pitch, .move = std::string(move)});
}

void list_takeoff(const std::optional<cues::Takeoff>& takeoff, std::vector<Cue>& cues) {
    if (takeoff) cues.push_back({.kind = CueKind::takeoff, .frame = takeoff->frame, .pitch = takeoff->pitch});
}

void list_cues(const cues::CueSheet& sheet, std::span<const Passage> passages, std::span<const std::int32_t> pads,
               Plan& plan) {
    std::string_view move;  // The set piece that he lands out of.
    for (const Passage& passage : passages) {
        if (passage.from >= 0) list_landing(sheet.landings[passage.from], pads[passage.from], move, plan.cues);
        std::vector<Cue>& takeoffs = passage.took_off ? plan.cues : plan.missed;
        move = passage.set_piece != nullptr ? name_of(passage.set_piece->kind) : "";
        if (passage.set_piece != nullptr) {
            for (const int i : passage.set_piece->via) list_landing(sheet.landings[i], pads[i], move, plan.cues);
            list_takeoff(passage.set_piece->takeoff, takeoffs);
            continue;
        }
        for (int i = std::max(passage.from, 0); i < passage.to; ++i) {
            if (i > passage.from) list_landing(sheet.landings[i], 0, "", plan.missed);
            list_takeoff(sheet.landings[i].takeoff, takeoffs);
        }
    }
}

void list_set_pieces(const cues::CueSheet& sheet, std::span<const Passage> passages, Plan& plan) {
    for (const cues::SetPiece& piece : sheet.set_pieces) {
        const auto passage = std::ranges::lower_bound(passages, piece.first, {}, &Passage::from);
        (passage != passages.end() && passage->set_piece == &piece ? plan.cues : plan.missed)
            .push_back({.kind = piece.kind,
                        .frame = sheet.landings[piece.first].frame,
                        .end_frame = sheet.landings[piece.last].frame});
    }
}

}  // namespace

Result<Plan> plan_ride(const cues::CueSheet& sheet, const Settings& settings, const Host& host) {
    const Router router(sheet, settings);
    const Result<Journey> journey = search(router, settings, host);
    if (!journey) return journey.error();

    Plan plan{.duration_frames = journey->run->footing.frame,
              .frames_simulated = journey->work.frames,
              .lane_frames = journey->work.lane_frames};
    const std::vector<std::int32_t> pads = lay_lines(*journey->run, sheet.landings.size(), plan.lines);
    list_cues(sheet, journey->passages, pads, plan);
    list_set_pieces(sheet, journey->passages, plan);
    return plan;
}

}  // namespace sledsong::plan
