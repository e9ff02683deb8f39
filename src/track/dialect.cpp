#include "track/dialect.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "track/desktop_fields.hpp"
#include "track/physics_words.hpp"

namespace sledsong::track {
namespace {

bool has_any(const json::Field& root, std::initializer_list<std::string_view> keys) {
    return std::ranges::any_of(keys, [&](std::string_view key) { return root[key].given(); });
}

/// The desktop programs write no riders, and only the oldest of them writes rows without its successors' fields.
Program guess_program(const json::Field& root) {
    if (root["riders"].list_size() > 0) return Program::web;
    if (has_any(root, {"gameTriggers", "xGravity", "yGravity", "gravityWellSize", "bgR", "lineR"}))
        return Program::desktop;
    if (!has_any(root, {"startZoom", "zeroStart", "triggers"})) return Program::web;
    return root["lines"].given() ? Program::desktop : Program::lra;
}

GridVersion read_version(const json::Field& version) {
    const std::string name = version.text();
    const auto index = static_cast<std::size_t>(std::ranges::find(grid_names, name) - grid_names.begin());
    if (index < grid_names.size()) return static_cast<GridVersion>(index);
    version.expect(R"("6.2", "6.1" or "6.0")");
    return GridVersion::v6_2;
}

}  // namespace

void read_rules(const json::Field& root, Track& track) {
    // For its faults, which are the file's whatever the rules.
    with_desktop_gravity(root, {});
    change_rules(track, {guess_program(root), read_version(root["version"])});
    if (root["riders"].list_size() == 0 && track.rules.program == Program::desktop)
        track.riders.front().remount = Remount::version_2;
    if (const auto fault = set_physics(track, root[stated_physics_key].text_or_empty()))
        root[stated_physics_key].refuse(fault->message);
}

void load_multipliers(const json::Field& root, bool in_rows, Track& track) {
    if (root[stated_physics_key].given()) return;
    const auto ignored = [&](double multiplier) {
        if (track.rules.program == Program::desktop) return multiplier == 0 || (in_rows && multiplier < 0);
        return multiplier != 1 && (in_rows || track.rules.program == Program::lra);
    };
    int count = 0;
    for (Line& line : track.lines) {
        if (!ignored(line.multiplier)) continue;
        line.multiplier = 1;
        ++count;
    }
    if (count > 0)
        track.warnings.push_back(fmt::format("multipliers that its own program loads as 1 are ridden so: {}", count));
}

}  // namespace sledsong::track
