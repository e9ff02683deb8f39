#include "stage/figures/figure.hpp"

#include <array>

namespace sledsong::stage {

const Figure& figure_for(CueKind kind) {
#define SLEDSONG_FIGURE(identifier, ...) &figures::identifier,
    static constexpr std::array table{SLEDSONG_SET_PIECES(SLEDSONG_FIGURE)};
#undef SLEDSONG_FIGURE
    return *table[row_of(kind)];
}

bool can_ride(const Figure& figure, const Settings& settings) {
    const bool crosses_lanes = figure.loops || figure.turns_back;
    const bool boosted = may_boost_pads(settings) && (!figure.loops || may_boost_loops(settings));
    // Without boost an ensemble needs all its wits to keep together.
    return (settings.riders == 1 || (!crosses_lanes && !figure.rises_high && may_boost_pads(settings))) &&
           (boosted || !figure.needs_boost);
}

bool suits(const Figure& figure, Mood mood) {
    if (mood == Mood::calm) return figure.daring <= 0.3;
    return mood == Mood::usual || !figure.fills_passage || figure.daring >= 0.6;
}

bool may_choose(CueKind kind, const Settings& settings) {
    const Figure& figure = figure_for(kind);
    if (keeps_to_a_shaft(settings) && !figure.fits_shaft) return false;
    // In an ensemble he coasts through a rest beside the others.
    return settings.set_pieces.has(kind) && (settings.riders == 1 || kind != CueKind::hills) &&
           can_ride(figure, settings) && (!figure.loops || settings.loops != Loops::off);
}

}  // namespace sledsong::stage
