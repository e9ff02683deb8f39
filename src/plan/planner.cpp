#include "plan/planner.hpp"

#include <algorithm>

#include "plan/resume.hpp"
#include "plan/search/search.hpp"

namespace sledsong::plan {
namespace {

/// Lays the run's lines in the order ridden, and returns each landing's pad.
std::vector<std::int32_t> lay_lines(const Run& last, std::size_t landing_count, std::vector<Line>& lines) {
    std::vector<const Run*> runs;
    for (const Run* run = &last; run != nullptr; run = run->before.get()) runs.push_back(run);
    std::ranges::reverse(runs);
    std::vector<std::int32_t> pads(landing_count);
    auto id = static_cast<std::int32_t>(lines.size() + 1);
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
        if (piece.first < passages.front().from) continue;
        const auto passage = std::ranges::lower_bound(passages, piece.first, {}, &Passage::from);
        (passage != passages.end() && passage->set_piece == &piece ? plan.cues : plan.missed)
            .push_back({.kind = piece.kind,
                        .frame = sheet.landings[piece.first].frame,
                        .end_frame = sheet.landings[piece.last].frame});
    }
}

/// Adds one rider's lines and cues to those of the riders before him.
void add_rider(const cues::CueSheet& sheet, const Resumption& kept, const Journey& journey, Vec2 start, Plan& plan) {
    Plan own{.cues = kept.cues, .missed = kept.missed};
    for (Cue& cue : own.cues) {
        if (cue.kind == CueKind::landing) cue.line += static_cast<std::int32_t>(plan.lines.size() + 1);
    }
    const int first_frame = kept.outset.run->footing.frame;
    std::ranges::copy_if(sheet.refused, std::back_inserter(own.missed),
                         [&](const Cue& cue) { return cue.frame >= first_frame; });
    const std::vector<std::int32_t> pads = lay_lines(*journey.run, sheet.landings.size(), plan.lines);
    list_cues(sheet, journey.passages, pads, own);
    list_set_pieces(sheet, journey.passages, own);
    const auto rider = static_cast<int>(plan.riders.size());
    for (const Cue& cue : own.cues) plan.cues.emplace_back(cue).rider = rider;
    for (const Cue& cue : own.missed) plan.missed.emplace_back(cue).rider = rider;
    plan.riders.push_back({.position = start});
    plan.duration_frames = std::max(plan.duration_frames, journey.run->footing.frame);
    plan.cost += journey.run->cost;
    plan.frames_simulated += journey.work.frames;
    plan.lane_frames += journey.work.lane_frames;
}

}  // namespace

Result<Plan> plan_ride(std::span<const cues::CueSheet> sheets, const Settings& settings, const Host& host,
                       const std::optional<Retake>& retake) {
    Plan plan;
    Company company(static_cast<int>(sheets.size()));
    Host for_one = host;
    if (host.progress) {
        for_one.progress = [&](double share) {
            return host.progress((company.size() + share) / static_cast<double>(sheets.size()));
        };
    }
    for (const cues::CueSheet& sheet : sheets) {
        const Vec2 start{0, Company::start_gap_px * company.size()};
        const Router router(sheet, settings);
        const std::optional<Resumption> kept =
            retake ? resume(*retake, company.size(), start, sheet) : Resumption{{starting_run(start)}};
        if (!kept)
            return Error{"the earlier ride does not fit this song and these settings, so none of it can be kept"};
        const Result<Journey> journey = search(router, kept->outset, company, settings, for_one);
        if (!journey) return journey.error();
        add_rider(sheet, *kept, *journey, start, plan);
        if (sheets.size() > 1) company.add(journey->run);
    }
    return plan;
}

}  // namespace sledsong::plan
