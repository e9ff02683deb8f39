#pragma once

#include <array>
#include <span>
#include <vector>

#include "scene/hits.hpp"
#include "theme/palette.hpp"

namespace sledsong::scene {

enum class Drum { kick, snare, cymbal, tick };

Drum drum_of(const ShownNote& note);

/// A chord turns the hue a little and lifts or lowers the light. To mix its own colour in would make mud.
Colour in_key(Colour colour, Vec2 key);

/// The notes that he does not strike, and what they add up to on any frame.
class Pulse {
public:
    Pulse(const std::optional<Choreography>& choreography, std::span<const Hit> hits);

    /// In order of time, with both ends included.
    std::span<const ShownNote> between(Role role, double first_frame, double last_frame) const;
    std::span<const ShownNote> all(Role role) const { return notes_[static_cast<std::size_t>(role)]; }

    /// From 0 to 1 among the song's own, since files differ in how loud they are written.
    double loudness_of(const ShownNote& note) const;

    /// From 0 to 1 among the pitches of the other voices.
    double height_of(const ShownNote& note) const;

    /// From 0 to 1. It leaps with each note of the bass and dies away, but stays up while they come too fast to be
    /// shown one by one without flashing.
    double bass_at(double frame) const;

    /// From 0 to 1. A track that knows nothing of its music has a middling one.
    double intensity_at(double frame) const;

    /// The colour of the chord's root, on its way from the last one's. Before the first it is clear.
    Colour harmony_at(double frame, const theme::Palette& palette) const;

    /// Where the chord's root lies on the circle of fifths, on its way from the last one's. Near keys lie near.
    Vec2 key_at(double frame) const;

private:
    std::array<std::vector<ShownNote>, 5> notes_;
    std::vector<int> intensity_percents_;
    std::array<double, 2> velocities_{0, 127};  ///< Nearly the least and the most, as are the pitches.
    std::array<double, 2> pitches_{48, 84};
};

}  // namespace sledsong::scene
