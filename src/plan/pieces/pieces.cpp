#include "plan/pieces/pieces.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace sledsong::plan::pieces {
namespace {

constexpr std::array<std::pair<CueKind, const Figure*>, 12> figures{{
    {CueKind::loop, &loop},
    {CueKind::arc, &arc},
    {CueKind::flip, &flip},
    {CueKind::ceiling, &ceiling},
    {CueKind::zigzag, &ceiling},
    {CueKind::wall, &turnaround},
    {CueKind::turnaround, &turnaround},
    {CueKind::tube, &tube},
    {CueKind::stairs, &stairs},
    {CueKind::slam, &slam},
    {CueKind::fall, &fall},
    {CueKind::hills, &hills},
}};

}  // namespace

const Figure& figure_for(CueKind kind) {
    return *std::ranges::find(figures, kind, &std::pair<CueKind, const Figure*>::first)->second;
}

void prepare_nothing(const cues::SetPiece& /*piece*/, const Settings& /*settings*/, Aims& /*aims*/) {}

std::vector<int> landings_of(const cues::SetPiece& piece) {
    std::vector<int> landings{piece.first};
    landings.insert(landings.end(), piece.via.begin(), piece.via.end());
    landings.push_back(piece.last);
    return landings;
}

}  // namespace sledsong::plan::pieces
