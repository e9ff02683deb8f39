#include "coaster/design/brief.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "sledsong/line.hpp"
#include "stage/figures/figure.hpp"

namespace sledsong::coaster {
namespace {

constexpr double longest_stretch_seconds = 5;
constexpr double shortest_stretch_seconds = 1.5;
/// An element and the recovery from it.
constexpr double element_seconds = 8;
constexpr double least_daring = 0.68;

/// The hits' values for each frame, joined by straight lines. In a long silence they sink to `resting`.
std::vector<double> by_frame(const stage::Staging& staging, double stage::Hit::* value, double resting) {
    constexpr int ringing_frames = 2 * frames_per_second;
    std::vector<double> values(staging.hits.front().frame, staging.hits.front().*value);
    for (std::size_t i = 0; i + 1 < staging.hits.size(); ++i) {
        const stage::Hit& from = staging.hits[i];
        const stage::Hit& to = staging.hits[i + 1];
        for (int frame = from.frame; frame < to.frame; ++frame) {
            const double share = static_cast<double>(frame - from.frame) / (to.frame - from.frame);
            const bool silent = std::min(frame - from.frame, to.frame - frame) > ringing_frames;
            values.push_back(silent ? resting : from.*value + (to.*value - from.*value) * share);
        }
    }
    values.push_back(staging.hits.back().*value);
    return values;
}

/// Forwards and then backwards, so that there is no lag.
std::vector<double> smoothed(std::vector<double> values, double seconds) {
    const double rate = 1 / (seconds * frames_per_second);
    for (std::size_t i = 1; i < values.size(); ++i) values[i] = values[i - 1] + (values[i] - values[i - 1]) * rate;
    for (std::size_t i = values.size() - 1; i > 0; --i) values[i - 1] = values[i] + (values[i - 1] - values[i]) * rate;
    return values;
}

double between_samples(const std::vector<double>& values, double seconds) {
    return values[static_cast<std::size_t>(
        std::clamp(seconds * frames_per_second, 0.0, static_cast<double>(values.size() - 1)))];
}

double seconds_of(int frame) { return static_cast<double>(frame) / frames_per_second; }

std::vector<Stretch> stretches_for(const stage::Staging& staging) {
    struct Mark {
        bool element = false;
        bool climax = false;
    };
    const double end_seconds =
        std::max(seconds_of(staging.last_note_frame), Brief::launch_seconds + shortest_stretch_seconds);
    std::map<double, Mark> marks;
    for (const stage::Phrase& phrase : staging.phrases) marks[seconds_of(phrase.frame)];
    // It turns over where the sled would be most daring. The climax's element peaks as its flight would.
    for (const stage::Placement& placement : staging.placements) {
        if (turns_over_for(placement.kind) || placement.climax)
            marks[seconds_of(placement.marks.front())] = {true, placement.climax};
    }
    marks[end_seconds] = {};

    std::vector<Stretch> stretches;
    Stretch open;
    double from_seconds = Brief::launch_seconds;
    for (const auto& [seconds, mark] : marks) {
        const double least_seconds = open.has_element ? element_seconds : shortest_stretch_seconds;
        if (seconds < end_seconds && seconds - from_seconds < least_seconds) continue;
        for (const double until = std::max(seconds, from_seconds + least_seconds); from_seconds < until;) {
            const double step = open.has_element ? element_seconds : longest_stretch_seconds;
            open.until_seconds = until - from_seconds < step + shortest_stretch_seconds ? until : from_seconds + step;
            stretches.push_back(open);
            from_seconds = open.until_seconds;
            open = {.way = open.way};
        }
        open = {.way = -open.way, .has_element = mark.element, .climax = mark.climax};
        if (seconds >= end_seconds) break;
    }
    return stretches;
}

}  // namespace

bool turns_over_for(CueKind kind) { return stage::figure_for(kind).daring >= least_daring; }

Brief::Brief(const stage::Staging& staging, const Settings& settings)
    : energies_(smoothed(by_frame(staging, &stage::Hit::energy, 0), 0.35)),
      swells_(smoothed(by_frame(staging, &stage::Hit::step_semitones, 0), 0.35)),
      stretches_(stretches_for(staging)) {
    constexpr std::array<double, 3> factors{0.85, 1, 1.15};
    for (int frame = 0; frame < stage::count_of(energies_); ++frame) {
        const Settings& own = stage::settings_at(frame, staging.changes, settings);
        slowest_.push_back(13.5 * factors[static_cast<std::size_t>(own.speed)]);
        fastest_.push_back(slowest_.back() * (1.85 + 0.5 * own.excitement));
    }
    slowest_ = smoothed(slowest_, 1);
    fastest_ = smoothed(fastest_, 1);
    for (double& swell : swells_) swell = std::clamp(swell / 3, -1.0, 1.0);
}

double Brief::energy_at(double seconds) const { return between_samples(energies_, seconds); }

double Brief::speed_at(double seconds) const {
    // A rising melody is a hill, on which he is slower.
    constexpr double swell_speed = 0.9;
    const double slowest = between_samples(slowest_, seconds);
    return slowest + (between_samples(fastest_, seconds) - slowest) * energy_at(seconds) -
           swell_speed * between_samples(swells_, seconds);
}

}  // namespace sledsong::coaster
