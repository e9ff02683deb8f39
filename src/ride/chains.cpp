#include "ride/chains.hpp"

#include <unordered_map>

#include "math/vec2.hpp"

namespace sledsong::ride {
namespace {

constexpr double deepest_boost_px = 0.15;
constexpr double longest_lead_in_px = 30;

bool lies_under(const Line& line, const Line& top) {
    return line.type == LineType::red && top.type != LineType::scenery &&
           length(start_of(line) - start_of(top)) <= deepest_boost_px &&
           length(end_of(line) - end_of(top)) <= deepest_boost_px;
}

/// He may ride a chain from either end.
bool carries_on(const Line& line, const Line& before) {
    return start_of(line) == end_of(before) || end_of(line) == start_of(before);
}

double length_of(std::span<const std::uint32_t> chain, std::span<const Line> lines) {
    double sum_px = 0;
    for (const std::uint32_t place : chain) sum_px += length(lines[place].to - lines[place].from);
    return sum_px;
}

}  // namespace

std::vector<bool> find_boost(std::span<const Line> lines) {
    std::vector<bool> boost(lines.size());
    for (std::size_t top = 0, i = 1; i < lines.size(); ++i) {
        boost[i] = lies_under(lines[i], lines[top]);
        if (!boost[i]) top = i;
    }
    return boost;
}

std::vector<Stroke> strokes_of(std::span<const Cue> cues, std::span<const Line> lines) {
    std::unordered_map<std::int32_t, std::size_t> cue_on_line;
    for (std::size_t i = 0; i < cues.size(); ++i) {
        if (is_hit(cues[i].kind)) cue_on_line.emplace(cues[i].line, i);
    }
    const std::vector<bool> boost = find_boost(lines);
    std::vector<Stroke> strokes(cues.size());
    std::vector<std::uint32_t> unclaimed;
    std::vector<std::uint32_t>* chain = &unclaimed;
    for (std::uint32_t i = 0; i < lines.size(); ++i) {
        if (lines[i].type == LineType::scenery) continue;
        if (!boost[i]) {
            if (!chain->empty() && !carries_on(lines[i], lines[chain->back()])) (chain = &unclaimed)->clear();
            chain->push_back(i);
        }
        const auto cue = cue_on_line.find(lines[i].id);
        if (cue == cue_on_line.end()) continue;
        // Where a cue names boost, he strikes the line above it.
        Stroke stroke{.struck = chain->back()};
        chain->pop_back();
        if (chain == &unclaimed && length_of(unclaimed, lines) <= longest_lead_in_px) stroke.lines = unclaimed;
        stroke.lines.push_back(stroke.struck);
        strokes[cue->second] = std::move(stroke);
        chain = &strokes[cue->second].lines;
    }
    return strokes;
}

}  // namespace sledsong::ride
