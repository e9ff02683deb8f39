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

void list_cues(const cues::CueSheet& sheet, const Passage& passage, std::span<const std::int32_t> pads, Plan& plan) {
    const int end = passage.set_piece != nullptr ? passage.from + 1 : passage.to;
    for (int i = std::max(passage.from, 0); i < end; ++i) {
        const cues::Landing& landing = sheet.landings[i];
        if (landing.on_note) {
            (i == passage.from ? plan.cues : plan.missed)
                .push_back({.kind = CueKind::landing, .frame = landing.frame, .line = pads[i], .pitch = landing.pitch});
        }
        if (landing.takeoff && passage.set_piece == nullptr) {
            (passage.took_off ? plan.cues : plan.missed)
                .push_back(
                    {.kind = CueKind::takeoff, .frame = landing.takeoff->frame, .pitch = landing.takeoff->pitch});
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

    Plan plan{.duration_frames = journey->run->footing.frame, .frames_simulated = journey->frames_simulated};
    const std::vector<std::int32_t> pads = lay_lines(*journey->run, sheet.landings.size(), plan.lines);
    for (const Passage& passage : journey->passages) list_cues(sheet, passage, pads, plan);
    list_set_pieces(sheet, journey->passages, plan);
    return plan;
}

}  // namespace sledsong::plan
