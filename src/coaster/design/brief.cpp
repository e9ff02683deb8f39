#include "coaster/design/brief.hpp"

#include <algorithm>
#include <array>

#include "sledsong/line.hpp"

namespace sledsong::coaster {
namespace {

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

}  // namespace

Brief::Brief(const stage::Staging& staging, const Settings& settings)
    : energies_(smoothed(by_frame(staging, &stage::Hit::energy, 0), 0.35)),
      swells_(smoothed(by_frame(staging, &stage::Hit::step_semitones, 0), 0.35)) {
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
