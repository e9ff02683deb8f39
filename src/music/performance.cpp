#include "music/performance.hpp"

#include <algorithm>

namespace sledsong::music {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

double end_of(const Note& note) { return note.onset_seconds + note.duration_seconds; }

Control message_for(const Note& note, midi::Status status, double seconds) {
    return {seconds, static_cast<std::uint8_t>(status | note.channel), note.pitch, note.velocity};
}

template <class T>
const T& take_first(std::span<const T>& items) {
    const T& first = items.front();
    items = items.subspan(1);
    return first;
}

}  // namespace

bool Performance::EndsLater::operator()(const Note* a, const Note* b) const {
    return std::pair(end_of(*a), a) > std::pair(end_of(*b), b);
}

Performance::Performance(const Song& song, Excerpt excerpt) : controls_(song.controls) {
    const auto first = std::ranges::lower_bound(song.notes, excerpt.from_seconds, {}, &Note::onset_seconds);
    notes_ = {first, std::ranges::upper_bound(first, song.notes.end(), excerpt.to_seconds, {}, &Note::onset_seconds)};
}

// At one instant notes end, then controls change, then notes start: so a pedal catches the new chord and not the old.
std::optional<Control> Performance::next() {
    constexpr double rounding_seconds = 1e-9;  // An end is a sum, and may miss its instant by the last bits.
    const double onset_seconds = notes_.empty() ? never : notes_.front().onset_seconds;
    const double control_seconds = controls_.empty() ? never : controls_.front().seconds;
    const double other_seconds = std::min(onset_seconds, control_seconds);
    while (!held_.empty() && end_of(*held_.top()) <= other_seconds + rounding_seconds) {
        const Note& note = *held_.top();
        held_.pop();
        // Where notes on one key overlap, the end of the first must not silence the second.
        if (--holders_[note.channel][note.pitch] > 0) continue;
        return message_for(note, midi::note_off, std::min(end_of(note), other_seconds));
    }
    if (!controls_.empty() && control_seconds <= onset_seconds) return take_first(controls_);
    if (notes_.empty()) return std::nullopt;
    const Note& note = take_first(notes_);
    held_.push(&note);
    ++holders_[note.channel][note.pitch];
    return message_for(note, midi::note_on, note.onset_seconds);
}

}  // namespace sledsong::music
