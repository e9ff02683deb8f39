#include "scenery/note_marks.hpp"

#include <algorithm>
#include <set>

#include "math/trig.hpp"

namespace sledsong::scenery {
namespace {

/// Round the origin. Every other corner lies at `inner`.
Stroke ring_of(int corners, double inner = 1) {
    Stroke points;
    for (int i = 0; i <= corners; ++i)
        points.push_back(math::direction(math::full_turn * (i % corners) / corners - math::pi / 2) *
                         (i % 2 == 0 ? 1 : inner));
    return points;
}

Figure rainbow() {
    Figure bows;
    for (const double radius : {1.0, 0.8, 0.6}) {
        Stroke& bow = bows.emplace_back();
        for (int i = 0; i <= 6; ++i) bow.push_back(math::direction(math::pi * (1 + i / 6.0)) * radius);
    }
    return bows;
}

Figure puff() { return {{{-0.3, -0.2}, {-0.8, -0.8}}, {{0, -0.25}, {0, -1}}, {{0.3, -0.2}, {0.8, -0.8}}}; }

/// It keeps its room, so that a crowd of notes thins itself.
void hang(Drawing& drawing, const Figure& figure, Vec2 at, double size_px) {
    for (const double lift_px : {0.0, 14.0, 28.0}) {
        const Figure own = placed(figure, at - Vec2{0, lift_px}, size_px);
        if (drawing.place(own, Ink::notes, 0.4)) return drawing.reserve(box_round(own));
    }
}

void mark_land(Drawing& drawing, const ShownNote& note, Vec2 rider, const Ground& ground) {
    constexpr double furthest_px = 120;
    const double size_px = 4 + note.velocity / 32.0;
    if (!ground.is_drawn_at(rider.x) || ground.at(rider.x).y > rider.y + furthest_px) {
        // High over the land, it shows just under him.
        return hang(drawing, note.role == Role::drum ? puff() : Figure{ring_of(4, 0.6)}, rider + Vec2{0, 44}, size_px);
    }
    if (note.role == Role::drum) {
        drawing.place(placed(puff(), ground.at(rider.x), size_px), Ink::notes, 0.4);
        return;
    }
    Stroke ripple;
    for (const Vec2 point : {Vec2{-1.5, 1.6}, {-0.7, 1.2}, {0, 0.6}, {0.7, 1.2}, {1.5, 1.6}})
        ripple.push_back(ground.at(rider.x + point.x * size_px) + Vec2{0, point.y * size_px});
    drawing.draw(ripple, Ink::notes, 0.6);
}

}  // namespace

void draw_note_marks(Drawing& drawing, const Choreography& choreography, const ride::Ride& ride,
                     const Grounds& grounds) {
    // The track must stay within the limit on lines.
    constexpr std::size_t most_marks = 30'000;
    std::set<int> struck;
    for (const Cue& cue : choreography.cues) {
        if (is_hit(cue.kind)) struck.insert({cue.frame - 1, cue.frame, cue.frame + 1});
    }
    const std::vector<ShownNote>& notes = choreography.music.notes;
    for (std::size_t i = 0; i < notes.size() && notes[i].frame < std::ssize(ride.frames);
         i += 1 + notes.size() / most_marks) {
        const ShownNote& note = notes[i];
        const Vec2 rider = ride.frames[note.frame].centre;
        switch (note.role) {
        case Role::tune:
            if (!struck.contains(note.frame)) drawing.draw(placed({ring_of(8)}, rider, 2.5).front(), Ink::notes, 0.5);
            break;
        case Role::voice:
            hang(drawing, {ring_of(10, 0.45)}, rider - Vec2{0, 36 + 0.9 * std::clamp(note.pitch - 45, 0, 50)},
                 2.5 + note.velocity / 60.0);
            break;
        case Role::chord: hang(drawing, rainbow(), rider - Vec2{0, 70}, 11); break;
        default: mark_land(drawing, note, rider, grounds.under(rider));
        }
    }
}

}  // namespace sledsong::scenery
