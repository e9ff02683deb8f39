#include "music/beats.hpp"

#include <algorithm>
#include <optional>

#include "music/clock.hpp"

namespace sledsong::music {
namespace {

struct Metre {
    int beats_per_bar = 4;
    double quarters_per_beat = 1;
};

std::optional<Metre> metre_of(const Event& signature) {
    constexpr unsigned eighth = 3;  // The lower figure is stored as a power of two.
    constexpr unsigned sixty_fourth = 6;
    const int count = signature.bytes[0];
    const unsigned unit = signature.bytes[1];
    if (count == 0 || unit > sixty_fourth) return std::nullopt;
    const double quarters = 4.0 / (1U << unit);
    const bool compound = unit >= eighth && count > 3 && count % 3 == 0;  // 6/8 has two beats.
    return compound ? Metre{count / 3, 3 * quarters} : Metre{count, quarters};
}

/// Counts beats from the last time signature on.
struct Count {
    Metre metre;
    double start_tick = 0;
    int beat = 0;

    double tick(int ticks_per_quarter) const { return start_tick + beat * metre.quarters_per_beat * ticks_per_quarter; }
    bool starts_bar() const { return beat % metre.beats_per_bar == 0; }
};

}  // namespace

std::vector<Beat> stated_beats(const Sequence& sequence) {
    const int ticks_per_quarter = sequence.division.ticks_per_quarter;
    const auto last_onset =
        std::ranges::find(sequence.events.rbegin(), sequence.events.rend(), Event::Kind::note_on, &Event::kind);
    if (ticks_per_quarter == 0 || last_onset == sequence.events.rend()) return {};

    std::vector<Beat> beats;
    Clock clock(sequence.division);
    Count count;
    const auto add_beat = [&] {
        beats.push_back({clock.seconds_at(count.tick(ticks_per_quarter)), count.starts_bar()});
        ++count.beat;
    };
    for (const Event& event : sequence.events) {
        if (event.tick > last_onset->tick) break;
        const auto tick = static_cast<double>(event.tick);
        while (count.tick(ticks_per_quarter) < tick && beats.size() < max_beats) add_beat();
        clock.pass(event);
        if (event.kind != Event::Kind::time_signature) continue;
        if (const auto metre = metre_of(event)) count = {.metre = *metre, .start_tick = tick};
    }
    for (bool closed = false; !closed && beats.size() < max_beats;) {
        closed = count.starts_bar() && count.tick(ticks_per_quarter) > static_cast<double>(last_onset->tick);
        add_beat();
    }
    return beats;
}

}  // namespace sledsong::music
