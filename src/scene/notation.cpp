#include "scene/notation.hpp"

#include <array>

namespace sledsong::scene {

void trace_notehead(Pen& pen, Vec2 at) {
    const Vec2 along{0.58, -0.27};
    const Vec2 across{0.25, 0.54};
    pen.move(at - along).cubic(at - along - across, at + along - across, at + along);
    pen.cubic(at + along + across, at - along + across, at - along).close();
}

void draw_stem(Pen& pen, Vec2 head, bool up, bool flagged, Colour colour) {
    const double way = up ? -1 : 1;
    const Vec2 root = head + Vec2{-0.54 * way, 0.2 * way};
    const Vec2 tip = root + Vec2{0, 3.1 * way};
    pen.segment(root, tip).stroke(colour, 0.14);
    if (!flagged) return;
    const auto at = [&](double across, double back) { return tip + Vec2{across, -back * way}; };
    pen.move(tip).cubic(at(0.2, 0.9), at(1.5, 1.1), at(0.8, 2.6)).cubic(at(1.05, 1.6), at(0.5, 1.25), at(0, 1));
    pen.close().fill(colour);
}

void draw_clef(Pen& pen, Vec2 at, bool treble, Colour colour) {
    Pen own = pen.within(at + Vec2{0, treble ? 1.0 : -1.0}, {1, 0}, {0, 1});
    if (treble) {
        own.move({0.1, 0.55})
            .cubic({-0.6, 0.25}, {-0.5, -0.85}, {0.3, -0.85})
            .cubic({1.35, -0.85}, {1.45, 1}, {0.1, 1});
        own.cubic({-1.45, 1}, {-1.65, -0.9}, {-0.4, -1.9}).cubic({0.6, -2.7}, {0.9, -3.5}, {0.45, -4.4});
        own.cubic({-0.3, -3.9}, {-0.4, -3}, {-0.2, -2.1}).line({0.5, 1.8}).cubic({0.6, 2.8}, {-0.6, 2.9}, {-0.6, 2.1});
        own.stroke(colour, 0.24);
        own.circle({-0.38, 2.1}, 0.34).fill(colour);
        return;
    }
    own.move({-0.85, 0})
        .cubic({-0.9, -1.3}, {1.1, -1.4}, {1, 0.2})
        .cubic({0.9, 1.3}, {0, 2}, {-0.95, 2.5})
        .stroke(colour, 0.28);
    own.circle({-0.6, 0}, 0.38).circle({1.6, -0.5}, 0.18).circle({1.6, 0.5}, 0.18).fill(colour);
}

double staff_y_of(int pitch, bool treble) {
    constexpr std::array letters{0, 0, 1, 2, 2, 3, 3, 4, 4, 5, 6, 6};
    // B4 and D3 are on the middle lines.
    int steps = pitch / 12 * 7 + letters[pitch % 12] - (treble ? 41 : 29);
    while (steps > 5) steps -= 7;
    while (steps < -5) steps += 7;
    return -0.5 * steps;
}

}  // namespace sledsong::scene
