#pragma once

#include <cstdint>

#include "music/events.hpp"

namespace sledsong::music {

/// Turns ticks into seconds for someone who walks through a sequence's events in order.
class Clock {
public:
    explicit Clock(Division division)
        : ticks_per_quarter_(division.ticks_per_quarter),
          seconds_per_tick_(ticks_per_quarter_ > 0 ? default_quarter_seconds / ticks_per_quarter_
                                                   : 1 / division.ticks_per_second) {}

    /// Holds from the last event passed to the next.
    double seconds_at(double tick) const { return seconds_ + (tick - tick_) * seconds_per_tick_; }

    /// Returns the event's time.
    double pass(const Event& event) {
        const auto tick = static_cast<double>(event.tick);
        const double seconds = seconds_at(tick);
        // Time is summed from onset to onset, so no other event has a say in how an onset is rounded. The last bit
        // decides whether a note on the very edge of an excerpt is in it.
        if (event.kind == Event::Kind::note_on || event.kind == Event::Kind::tempo) {
            tick_ = tick;
            seconds_ = seconds;
        }
        if (event.kind == Event::Kind::tempo && ticks_per_quarter_ > 0) {
            seconds_per_tick_ = event.microseconds_per_quarter() / 1e6 / ticks_per_quarter_;
        }
        return seconds;
    }

private:
    static constexpr double default_quarter_seconds = 0.5;

    int ticks_per_quarter_;
    double seconds_per_tick_;
    double tick_ = 0;
    double seconds_ = 0;
};

}  // namespace sledsong::music
