#include "scene/pulse.hpp"

#include <numbers>

#include "math/trig.hpp"
#include "scene/easing.hpp"

namespace sledsong::scene {
namespace {

constexpr double turning_frames = 10;

/// All but the rare ones at either end, and a margin.
std::array<double, 2> range_of(std::span<const ShownNote> notes, int ShownNote::* number, double margin) {
    std::vector<int> numbers;
    for (const ShownNote& note : notes) numbers.push_back(note.*number);
    std::ranges::sort(numbers);
    const std::size_t rare = numbers.size() / 30;
    return {numbers[rare] - margin, numbers[numbers.size() - 1 - rare] + margin};
}

}  // namespace

Drum drum_of(const ShownNote& note) {
    constexpr std::array cymbals{49, 52, 55, 57};
    constexpr std::array snares{37, 38, 39, 40, 45, 47, 48, 50};
    if (note.pitch <= 36 || note.pitch == 41 || note.pitch == 43) return Drum::kick;
    if (std::ranges::count(cymbals, note.pitch) > 0) return Drum::cymbal;
    return std::ranges::count(snares, note.pitch) > 0 ? Drum::snare : Drum::tick;
}

Colour in_key(Colour colour, Vec2 key) {
    const Vec2 turn = math::direction(0.42 * key.y);
    const double grey = (colour.red + colour.green + colour.blue) / 3.0;
    const auto channel = [&](double own, double next, double last) {
        const double value = grey + (own - grey) * turn.x + (last - next) * turn.y / std::numbers::sqrt3;
        return static_cast<std::uint8_t>(std::clamp(value * (1 + 0.07 * key.x), 0.0, 255.0));
    };
    return {channel(colour.red, colour.green, colour.blue), channel(colour.green, colour.blue, colour.red),
            channel(colour.blue, colour.red, colour.green), colour.alpha};
}

Pulse::Pulse(const std::optional<Choreography>& choreography, std::span<const Hit> hits) {
    if (!choreography) return;
    const ShownMusic& music = choreography->music;
    intensity_percents_ = music.intensity_percents;
    for (const ShownNote& note : music.notes) {
        const auto is_struck = [&](const Hit& hit) {
            return is_hit(hit.kind) &&
                   (note.role == Role::tune || (note.role == Role::voice && hit.pitch == note.pitch));
        };
        if (std::ranges::none_of(hits_between(hits, note.frame - 1, note.frame + 1), is_struck))
            notes_[static_cast<std::size_t>(note.role)].push_back(note);
    }
    if (!music.notes.empty()) velocities_ = range_of(music.notes, &ShownNote::velocity, 12);
    if (!all(Role::voice).empty()) pitches_ = range_of(all(Role::voice), &ShownNote::pitch, 2);
}

std::span<const ShownNote> Pulse::between(Role role, double first_frame, double last_frame) const {
    const std::span<const ShownNote> notes = all(role);
    const auto frame_of = [](const ShownNote& note) { return static_cast<double>(note.frame); };
    const auto first = std::ranges::lower_bound(notes, first_frame, {}, frame_of);
    return {first, std::ranges::upper_bound(first, notes.end(), last_frame, {}, frame_of)};
}

double Pulse::loudness_of(const ShownNote& note) const { return ramp(velocities_[0], velocities_[1], note.velocity); }
double Pulse::height_of(const ShownNote& note) const { return ramp(pitches_[0], pitches_[1], note.pitch); }

double Pulse::bass_at(double frame) const {
    constexpr double lasting_frames = 26;
    double level = 0;
    for (const ShownNote& note : between(Role::bass, frame - lasting_frames, frame + 1)) {
        const double age = frame - note.frame;
        level = std::max(level, mix(0.6, 1, loudness_of(note)) * ease(-1, 2, age) * ease(lasting_frames, 0, age));
    }
    return level;
}

double Pulse::intensity_at(double frame) const {
    if (intensity_percents_.empty()) return 0.5;
    const double second = std::clamp<double>(frame / frames_per_second, 0, std::ssize(intensity_percents_) - 1);
    const auto before = static_cast<std::size_t>(second);
    const std::size_t after = std::min(before + 1, intensity_percents_.size() - 1);
    return mix(intensity_percents_[before], intensity_percents_[after], second - static_cast<double>(before)) / 100;
}

Colour Pulse::harmony_at(double frame, const theme::Palette& palette) const {
    const std::span<const ShownNote> past = between(Role::chord, 0, frame);
    if (past.empty()) return no_colour;
    const Colour now = palette.of_pitch(past.back().pitch);
    const Colour before = past.size() > 1 ? palette.of_pitch(past[past.size() - 2].pitch) : faded(now, 0);
    return mix(before, now, ease_out(0, turning_frames, frame - past.back().frame));
}

Vec2 Pulse::key_at(double frame) const {
    const std::span<const ShownNote> past = between(Role::chord, 0, frame);
    if (past.empty()) return {};
    // The first chord is taken for home. Each fifth counts double, so that the commonest changes show well.
    const auto place_of = [&](const ShownNote& chord) {
        return math::direction(math::full_turn * (7 * (chord.pitch - past.front().pitch) % 12) / 6.5);
    };
    const Vec2 before = past.size() > 1 ? place_of(past[past.size() - 2]) : Vec2{};
    return mix(before, place_of(past.back()), ease_out(0, turning_frames, frame - past.back().frame));
}

}  // namespace sledsong::scene
