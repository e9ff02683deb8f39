// The song's own score. Its notes wait in faint print, and are inked as they sound. The page stands still, since
// print that slid past would flicker: each line is rubbed out behind the music, and the next is written in its place.

#include <climits>

#include "scene/layers/brush.hpp"
#include "scene/motion.hpp"
#include "scene/notation.hpp"

namespace sledsong::scene {
namespace {

/// From the top of a system down.
enum class Staff { high_voices, tune, low_voices, bass };
constexpr int staves_per_system = 4;
constexpr int middle_c = 60;

/// Notes that start in one such stretch share a beam.
constexpr int beam_group_frames = 24;

/// Of a line, what has been played and is still on the page.
constexpr double behind_share = 0.55;

struct WrittenNote {
    int frame = 0;
    int pitch = 0;
    int held_frames = 0;
};

std::vector<WrittenNote> notes_on(Staff staff, const World& world, double first_frame, double last_frame) {
    std::vector<WrittenNote> notes;
    const Role role = staff == Staff::tune ? Role::tune : staff == Staff::bass ? Role::bass : Role::voice;
    for (const ShownNote& note : world.pulse.between(role, first_frame, last_frame)) {
        if (role != Role::voice || (note.pitch >= middle_c) == (staff == Staff::high_voices))
            notes.push_back({note.frame, note.pitch, note.held_frames});
    }
    for (const Hit& hit : staff == Staff::tune ? world.hits.between(first_frame, last_frame) : std::span<const Hit>{}) {
        if (is_hit(hit.kind) && hit.pitch >= 0) notes.push_back({hit.frame, hit.pitch, hit.pad.slide_frames()});
    }
    std::ranges::stable_sort(notes, {}, &WrittenNote::frame);
    return notes;
}

/// Leaves out what would be printed over its neighbour: a note too soon after the last, or too near it in a chord.
std::vector<WrittenNote> legible_of(std::span<const WrittenNote> notes, bool treble, double least_gap_frames) {
    constexpr int chord_frames = 2;
    constexpr std::ptrdiff_t most_in_chord = 3;
    std::vector<WrittenNote> kept;
    for (WrittenNote note : notes) {
        const int gap = kept.empty() ? INT_MAX : note.frame - kept.back().frame;
        if (gap > chord_frames && gap < least_gap_frames) continue;
        if (gap <= chord_frames) note.frame = kept.back().frame;
        const auto chord = std::ranges::equal_range(kept, note.frame, {}, &WrittenNote::frame);
        const auto touches = [&](const WrittenNote& other) {
            return std::abs(staff_y_of(other.pitch, treble) - staff_y_of(note.pitch, treble)) < 1;
        };
        if (std::ssize(chord) < most_in_chord && std::ranges::none_of(chord, touches)) kept.push_back(note);
    }
    return kept;
}

class ScorePage {
public:
    explicit ScorePage(Brush& brush)
        : brush_(brush),
          moment_(brush.moment),
          gap_(std::max(brush.layer.gap, 80.0)),
          space_(std::clamp(brush.layer.size, 8.0, gap_ / 7)),
          left_x_(7.5 * space_) {
        const std::span<const Hit> hits = moment_.world.hits.between(0, moment_.world.last_frame());
        const double frames = hits.empty() ? 1 : hits.back().frame;
        const double width = std::max(brush.corner.x - left_x_ - space_, space_);
        const double wanted = space_ * std::clamp(4.2 * static_cast<double>(hits.size()) / frames, 0.2, 0.45);
        line_frames_ = beam_group_frames * std::max(2.0, std::floor(width / wanted / beam_group_frames));
        dots_per_frame_ = width / line_frames_;
        now_ = std::clamp(moment_.frame, 0.5 * line_frames_, std::max(frames, 0.5 * line_frames_));
    }

    void draw() {
        const double top_y = brush_.level(brush_.layer.y) - 1.5 * gap_;
        for (std::int64_t row = cell_of(-top_y / gap_); row <= cell_of((brush_.corner.y - top_y) / gap_) + 1; ++row) {
            const std::int64_t system = cell_of(static_cast<double>(row) / staves_per_system);
            draw_staff(static_cast<Staff>(row - system * staves_per_system), top_y + static_cast<double>(row) * gap_,
                       now_ + (static_cast<double>(system) - behind_share) * line_frames_);
        }
    }

private:
    /// The bass sends a ripple along the staves.
    double ripple_at(double x) const {
        return 3.5 * brush_.layer.music * bass_ * wave_at(x / 520 - moment_.seconds() * 0.9);
    }

    /// From 0 to 1, for what lies so far into the music that is on the page.
    double written_at(double frames) const { return shown_ * ease(8, 22, std::min(frames, line_frames_ - frames)); }

    void draw_staff(Staff staff, double middle_y, double first_frame) {
        // As on a score's first page, the title has the place of a staff.
        shown_ = brush_.beside_title({brush_.corner.x / 2, middle_y}, {brush_.corner.x, 2 * space_});
        const Colour line_colour = faded(brush_.line, shown_);
        const bool treble = staff <= Staff::tune;
        const auto place_of = [&](double frame) {
            const double x = left_x_ + std::fmod(frame, line_frames_) * dots_per_frame_;
            return Vec2{x, middle_y + ripple_at(x)};
        };
        draw_harmony(first_frame, place_of);
        for (int line = -2; line <= 2; ++line) {
            std::vector<Vec2> points;
            for (double x = 1.5 * space_; points.empty() || points.back().x < brush_.corner.x; x += 40)
                points.push_back({x, middle_y + line * space_ + ripple_at(x)});
            brush_.pen.through(points).stroke(line_colour, brush_.layer.width);
        }
        Pen margin = brush_.pen.within({1.5 * space_, middle_y + ripple_at(3 * space_)}, {space_, 0}, {0, space_});
        // One line joins the staves of a system.
        margin.segment({0, -2}, {0, staff == Staff::bass ? 2 : gap_ / space_ - 2}).stroke(line_colour, 0.3);
        draw_clef(margin, {2.4, 0}, treble, faded(brush_.shade, shown_));

        const std::vector<WrittenNote> notes =
            notes_on(staff, moment_.world, std::floor(first_frame / beam_group_frames) * beam_group_frames,
                     first_frame + line_frames_ + 2 * beam_group_frames);
        const double least_gap_frames = 1.6 * space_ / dots_per_frame_;
        for (auto first = notes.begin(); first != notes.end();) {
            const auto end = std::find_if(first, notes.end(), [&](const WrittenNote& note) {
                return note.frame / beam_group_frames != first->frame / beam_group_frames;
            });
            const double end_frame = end == notes.end() ? INT_MAX : end->frame;
            std::vector<WrittenNote> group = legible_of({first, end}, treble, least_gap_frames);
            std::erase_if(group, [&](const WrittenNote& note) {
                return note.frame != first->frame && note.frame > end_frame - least_gap_frames;
            });
            const int middle_frame = first->frame / beam_group_frames * beam_group_frames + beam_group_frames / 2;
            draw_group(group, treble, written_at(middle_frame - first_frame), place_of);
            first = end;
        }
    }

    /// Each change of harmony has a bar line, and a wash of its colour that spreads as it sounds.
    void draw_harmony(double first_frame, const auto& place_of) {
        const std::span<const ShownNote> all = moment_.world.pulse.between(Role::chord, 0, first_frame + line_frames_);
        for (std::size_t i = all.size(); i-- > 0 && all[i].frame > first_frame;) {
            const double shown = written_at(all[i].frame - first_frame);
            const int fade_frame = std::min(all[i].frame + 90, i + 1 < all.size() ? all[i + 1].frame : INT_MAX);
            const double end_frame = std::min<double>(moment_.frame, fade_frame);
            const Vec2 bar = place_of(all[i].frame) - Vec2{1.2 * space_, 0};
            const Box wash{
                bar - Vec2{0, 2 * space_},
                {std::min(bar.x + (end_frame - all[i].frame) * dots_per_frame_, brush_.corner.x), bar.y + 2 * space_}};
            const Colour colour = faded(moment_.palette.of_pitch(all[i].pitch), shown * brush_.light.alpha / 255.0);
            if (wash.size().x > 1 && brush_.layer.light)
                brush_.pen.rectangle(wash).blend(bar, colour, {wash.high.x, bar.y}, faded(colour, 0));
            brush_.pen.segment(bar - Vec2{0, 2 * space_}, bar + Vec2{0, 2 * space_})
                .stroke(faded(brush_.line, shown), 1.5 * brush_.layer.width);
        }
    }

    /// It takes its pitch's colour as it sounds, dries to ink, and fades near him.
    Colour ink_of(const WrittenNote& note, Vec2 at) const {
        const double age = moment_.frame - note.frame;
        const Colour wet = mix(moment_.palette.of_pitch(note.pitch), brush_.shade,
                               ease(note.held_frames + 10, note.held_frames + 50, age));
        return faded(age < 0 || moment_.is_still() ? brush_.fill : wet,
                     (moment_.is_still() ? 1 : mix(0.15, 1, ease(110, 300, length(at - rider_)))));
    }

    void draw_group(std::span<const WrittenNote> notes, bool treble, double shown, const auto& place_of) {
        const bool beamed = notes.back().frame - notes.front().frame > 2;
        double sum = 0;
        for (const WrittenNote& note : notes) sum += staff_y_of(note.pitch, treble);
        const double way = sum >= 0 ? -1 : 1;
        double tip = -10;
        for (const WrittenNote& note : notes) tip = std::max(tip, way * staff_y_of(note.pitch, treble) + 3);

        const auto tip_of = [&](const WrittenNote& note) {
            return place_of(note.frame) + Vec2{-0.54 * way, way * tip} * space_;
        };
        for (const WrittenNote& note : notes) {
            const Vec2 at = place_of(note.frame) + Vec2{0, staff_y_of(note.pitch, treble) * space_};
            const double age = moment_.frame - note.frame;
            const double flash = age < 0 || moment_.is_still() ? 0 : ease(12, 0, age);
            const Colour colour = faded(ink_of(note, at), shown);
            if (!shows(colour)) continue;
            brush_.pen.glow(at, 3.4 * space_, faded(colour, 0.5 * flash));
            brush_.pen.segment(at + Vec2{-0.54 * way, 0.2 * way} * space_, tip_of(note)).stroke(colour, 0.13 * space_);
            const double size = space_ * (1 + 0.75 * flash);
            Pen pen = brush_.pen.within(at, {size, 0}, {0, size});
            trace_notehead(pen, {});
            const bool is_minim = !beamed && note.held_frames >= frames_per_second;
            is_minim ? pen.stroke(colour, 0.22) : pen.fill(colour);
        }
        if (!beamed) return;
        const Vec2 thick{0, -0.45 * way * space_};
        brush_.pen.polygon(
            {tip_of(notes.front()), tip_of(notes.back()), tip_of(notes.back()) + thick, tip_of(notes.front()) + thick});
        brush_.pen.fill(faded(ink_of(notes.front(), mix(tip_of(notes.front()), tip_of(notes.back()), 0.5)), shown));
    }

    Brush& brush_;
    const Moment& moment_;
    double gap_;
    double space_;
    double left_x_;  ///< Past the clef.
    Vec2 rider_ = moment_.view.to_picture(body_at(moment_.world.rides.front(), moment_.frame)) * (1 / brush_.dot_px);
    double bass_ = moment_.bass();
    double dots_per_frame_ = 1;
    double line_frames_ = 1;  ///< How much of the music a staff holds.
    double now_ = 0;
    double shown_ = 1;  ///< Of the staff that is being drawn.
};

}  // namespace

void draw_staves(Brush& brush) { ScorePage(brush).draw(); }

}  // namespace sledsong::scene
