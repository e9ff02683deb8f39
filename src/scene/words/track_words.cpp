#include "scene/words/track_words.hpp"

#include "math/trig.hpp"
#include "scene/easing.hpp"
#include "scene/motion.hpp"
#include "scene/words/lettering.hpp"
#include "scene/words/wrapping.hpp"

namespace sledsong::scene {
namespace {

constexpr double word_shown_seconds = 2.6;
constexpr double steepest_word = 0.42;

/// A script without spaces is cut every few syllables.
std::vector<SungLine> words_in(const SungLine& line) {
    constexpr double longest_word_seconds = 0.7;
    constexpr unsigned char first_unspaced_byte = 0xe0;
    std::vector<SungLine> words;
    std::size_t start = 0;
    std::size_t from = 0;
    for (const auto [seconds, to] : line.steps) {
        const bool is_full = !words.empty() && seconds - words.back().steps.front().seconds > longest_word_seconds &&
                             static_cast<unsigned char>(line.text[from]) >= first_unspaced_byte;
        if (words.empty() || line.text[from - 1] == ' ' || is_full) {
            words.emplace_back();
            start = from;
        }
        words.back().text += line.text.substr(from, to - from - (line.text[to - 1] == ' ' ? 1 : 0));
        words.back().steps.push_back({seconds, std::min(to - start, words.back().text.size())});
        from = to;
    }
    return words;
}

Vec2 half_of(const TrackWord& word) { return Vec2{likely_width_of(word.line.text) / 2 + 0.1, 0.55} * word.size_px; }

/// How far a point is inside the word and a margin round it.
double intrusion_of(const TrackWord& word, Vec2 half, Vec2 point, double margin_px) {
    const Vec2 away = point - word.middle;
    return std::max(0.0, margin_px + std::min(half.x - std::abs(dot(away, word.along)),
                                              half.y - std::abs(cross(word.along, away))));
}

double clash_of(const TrackWord& word, std::span<const TrackWord> earlier, std::span<const ride::Ride> rides) {
    const Vec2 half = half_of(word);
    double clash = 0;
    for (const TrackWord& other : earlier.last(std::min<std::size_t>(earlier.size(), 12))) {
        if (word.seconds() - other.seconds() > 1.5 * word_shown_seconds) continue;
        const Vec2 reach = half_of(other);
        for (const double share : {-1.0, -0.5, 0.0, 0.5, 1.0})
            clash += intrusion_of(word, half, other.middle + other.along * (share * (reach.x - reach.y / 2)), reach.y);
    }
    const auto frame =
        static_cast<int>(std::clamp<double>(word.seconds() * frames_per_second, 0, last_frame_of(rides[0])));
    for (const ride::Ride& ride : rides) {
        for (const ride::Frame& near : ride::stretch(ride.frames, frame - 160, frame + 160))
            clash += intrusion_of(word, half, near.centre, 16);
    }
    return clash;
}

/// How far a box is from the nearest edge of what is free. The picture's own edges do not count.
double inside_px_of(const Box& box, const Box& free_px, const Box& picture_px) {
    double inside_px = length(picture_px.size());
    for (double Vec2::* axis : {&Vec2::x, &Vec2::y}) {
        if (free_px.low.*axis > picture_px.low.*axis)
            inside_px = std::min(inside_px, box.low.*axis - free_px.low.*axis);
        if (free_px.high.*axis < picture_px.high.*axis)
            inside_px = std::min(inside_px, free_px.high.*axis - box.high.*axis);
    }
    return inside_px;
}

/// Over his path if there is room, and otherwise under it, or further off.
void find_room(TrackWord& word, std::span<const TrackWord> earlier, std::span<const ride::Ride> rides) {
    const Vec2 start = word.middle;
    const Vec2 up = -quarter_turn(word.along);
    double least = std::numeric_limits<double>::infinity();
    Vec2 best = start;
    for (const double row : {1.0, 2.0, -1.0, 3.0, -2.0, 4.0}) {
        for (const double shift : {0.0, 0.6, -0.6, 1.3, -1.3, 2.2, -2.2}) {
            const double out_px = std::copysign(20 + (1.15 * std::abs(row) - 0.55) * word.size_px, row);
            word.middle = start + up * out_px + word.along * (shift * word.size_px);
            const double cost =
                clash_of(word, earlier, rides) + 0.5 * std::abs(shift) + 1.2 * std::abs(row - 1) + (row < 0 ? 0.4 : 0);
            if (cost < least) std::tie(least, best) = std::pair(cost, word.middle);
        }
    }
    word.middle = best;
}

}  // namespace

bool reads_along(const ride::Ride& ride, Span span) {
    const auto frame_of = [&](double seconds) {
        return static_cast<int>(std::clamp<double>(seconds * frames_per_second, 0, last_frame_of(ride)));
    };
    return std::ranges::all_of(
        ride::stretch(ride.frames, frame_of(span.from_seconds), frame_of(span.to_seconds + 0.2)),
        [](const ride::Frame& frame) { return frame.velocity.x > 0.3 * std::abs(frame.velocity.y); });
}

std::vector<TrackWord> set_along_track(std::span<const SungLine> lines, std::span<const ride::Ride> rides,
                                       const std::function<double(double)>& size_at) {
    std::vector<TrackWord> words;
    for (const SungLine& line : lines) {
        for (SungLine& word : words_in(line)) words.push_back({std::move(word)});
    }
    std::erase_if(words, [&](const TrackWord& word) {
        return word.line.text.empty() || word.seconds() < 0 ||
               word.seconds() * frames_per_second > last_frame_of(rides[0]);
    });
    std::ranges::stable_sort(words, {}, &TrackWord::seconds);
    for (std::size_t i = 0; i < words.size(); ++i) {
        TrackWord& word = words[i];
        // A long word is centred later, so that it is still in view when its last syllable is sung.
        const double frame = frames_per_second * std::min(mix(word.seconds(), word.line.steps.back().seconds, 0.5),
                                                          word.seconds() + 0.4) +
                             5;
        const Vec2 way = body_at(rides[0], frame + 10) - body_at(rides[0], frame - 10);
        word.along = math::direction(std::clamp(math::angle_of(way.x < 0 ? -way : way), -steepest_word, steepest_word));
        word.middle = body_at(rides[0], frame);
        word.size_px = size_at(frame);
        find_room(word, std::span(words).first(i), rides);
    }
    return words;
}

void draw_track_words(const Moment& moment, std::span<const TrackWord> words, const Box& free_px) {
    const Lettering lettering{moment.palette, moment.style};
    const double seconds = moment.frame / frames_per_second;
    for (auto word = std::ranges::lower_bound(words, seconds - word_shown_seconds, {}, &TrackWord::seconds);
         word != words.end() && word->seconds() < seconds + word_shown_seconds; ++word) {
        const double age = seconds - word->seconds();
        const Vec2 half = half_of(*word);
        if (!moment.view.shows(word->middle, half.x + half.y)) continue;
        const Vec2 at = moment.view.to_picture(word->middle);
        const Vec2 reach = Vec2{half.x * word->along.x, half.x * std::abs(word->along.y) + half.y} * moment.view.scale;
        const double shown = ease(word_shown_seconds, 0.8 * word_shown_seconds, std::abs(age)) *
                             ease(0.3, 0, moment.revealed) *
                             ease(0, 40 * dot_px_of(moment.list.size),
                                  inside_px_of({at - reach, at + reach}, free_px, moment.view.window_px));
        if (shown == 0) continue;
        const double pop = moment.may_move() ? ease_out(-0.03, 0.03, age) * ease(0.3, 0.03, age) : 0;
        const Vec2 across = word->along * (word->size_px * (1 + 0.16 * pop));
        Label label = lettering.label_of(word->line.text, shown);
        label.lit_bytes = word->line.lit_bytes_at(seconds);
        Pen pen = moment.track_pen().within(word->middle, across, quarter_turn(across));
        const Vec2 corner{0.86 * half.x / word->size_px, 0.4};
        // A see-through label round each word would be a row of blots.
        if (moment.palette.word_panel.alpha == 255) lettering.clear(pen, {-corner, corner}, 0.12, shown);
        pen.text(std::move(label), {0, 0.34}, 1, 2 * half.x / word->size_px, lettering.unsung(shown));
    }
}

}  // namespace sledsong::scene
