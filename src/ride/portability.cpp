#include "ride/portability.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "physics/cells.hpp"
#include "physics/surface.hpp"
#include "track/desktop_fields.hpp"

namespace sledsong::ride {
namespace {

/// The desktop programs measure his sticks after moving him to the start, so the move must not round.
bool on_quarter_pixel(double coordinate) { return coordinate * 4 == std::floor(coordinate * 4); }

void add_start_faults(const RiderStart& start, std::vector<std::string>& faults) {
    if (!on_quarter_pixel(start.position.x) || !on_quarter_pixel(start.position.y)) {
        faults.emplace_back("the start is not on multiples of 0.25 px");
    }
    if (start.velocity != RiderStart{}.velocity && start.velocity != Vec2{}) {
        faults.emplace_back("the start velocity is neither (0.4, 0) nor zero");
    }
    if (start.angle_degrees != 0) faults.emplace_back("he starts at an angle");
}

bool has_low_id(const Line& line) { return physics::collides(line) && line.id < 1; }

bool changes_gravity(std::string_view script) {
    return std::ranges::any_of(std::array{"gravity", "Gravity", "ENGINE_PARAMS"},
                               [&](const char* word) { return script.find(word) != std::string_view::npos; });
}

}  // namespace

std::vector<std::string> portability_faults(const Track& track) {
    std::vector<std::string> faults;
    if (track.rules.program != Program::web) return faults;
    const auto filed_differently = [&](const Line& line) {
        return physics::collides(line) && !physics::filed_alike_everywhere(line, track.rules.grid);
    };
    if (track.riders.size() > 1) faults.emplace_back("there is more than one rider");
    if (!track.riders.empty()) add_start_faults(track.riders.front(), faults);
    if (const auto line = std::ranges::find_if(track.lines, has_low_id); line != track.lines.end()) {
        faults.push_back(fmt::format("a solid line has the id {}, which is below 1", line->id));
    }
    if (std::ranges::any_of(track.lines, [](const Line& line) { return line.multiplier != 1; })) {
        faults.emplace_back("a line has a multiplier");
    }
    if (const auto line = std::ranges::find_if(track.lines, filed_differently); line != track.lines.end()) {
        faults.push_back(fmt::format("the two grid walks differ on line {}", line->id));
    }
    return faults;
}

std::vector<std::string> warnings_for(const Track& track) {
    std::vector<std::string> warnings = track.warnings;
    if (track::ignores_gravity(track))
        warnings.emplace_back("it sets the desktop programs' gravity, which linerider.com and this ride ignore");
    if (changes_gravity(track.script)) {
        warnings.emplace_back(
            "its script seems to change gravity, and is never run; this ride is under normal gravity");
    }
    if (std::ranges::any_of(track.riders, [](const RiderStart& rider) { return rider.angle_degrees != 0; })) {
        warnings.emplace_back(
            "a start angle needs a sine, whose last bit, and so the ride, can differ between browsers");
    }
    return warnings;
}

}  // namespace sledsong::ride
