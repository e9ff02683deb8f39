#pragma once

#include <cstdint>

namespace sledsong::math {

/// SplitMix64. The standard library's distributions differ between builds, so the planner brings its own.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// A stream of its own for each key, so that no result depends on the order in which threads draw.
    Random branch(std::uint64_t key) const { return Random(mixed(state_ + mixed(key + increment))); }

    std::uint64_t next() { return mixed(state_ += increment); }

    /// From 0 up to 1.
    double share() { return static_cast<double>(static_cast<std::int64_t>(next() >> 11)) * 0x1p-53; }

    double between(double low, double high) { return low + (high - low) * share(); }
    bool chance(double probability) { return share() < probability; }

    /// From -1 to 1, most often near 0.
    double wobble() {
        const double first = share();
        return first - share();
    }

private:
    static constexpr std::uint64_t increment = 0x9e3779b97f4a7c15;

    static std::uint64_t mixed(std::uint64_t bits) {
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
        return bits ^ bits >> 31;
    }

    std::uint64_t state_;
};

}  // namespace sledsong::math
