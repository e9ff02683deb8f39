#include "music/performance.hpp"

#include <algorithm>

namespace sledsong::music {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

double end_of(const Note& note) { return note.onset_seconds + note.duration_seconds; }

Control on_seat(Control message, int seat) {
    message.status = static_cast<std::uint8_t>((message.status & 0xF0) | seat % channel_count);
    message.port = static_cast<std::uint8_t>(seat / channel_count);
    return message;
}

bool selects_bank(const Control& control) {
    return (control.status & 0xF0) == midi::controller && (control.data1 == 0 || control.data1 == 32);
}

std::vector<Control> seated(const std::vector<Control>& controls, const Seating& seating) {
    std::vector<Control> messages;
    for (const Control& control : controls) {
        for (const bool drums : {false, true}) {
            const std::optional<int> seat = seating.seat_of(control.port, control.status % channel_count, drums);
            // The seat has made it drums already, and synthesisers differ on what a bank would then do.
            if (seat && !(drums && selects_bank(control))) messages.push_back(on_seat(control, *seat));
        }
    }
    return messages;
}

}  // namespace

bool Performance::EndsLater::operator()(const Note* a, const Note* b) const {
    return std::pair(end_of(*a), a) > std::pair(end_of(*b), b);
}

Performance::Performance(const Song& song, Excerpt excerpt)
    : seating_(song), seated_controls_(seated(song.controls, seating_)), holders_(synthesiser_channels) {
    const auto first = std::ranges::lower_bound(song.notes, excerpt.from_seconds, {}, &Note::onset_seconds);
    notes_ = {first, std::ranges::upper_bound(first, song.notes.end(), excerpt.to_seconds, {}, &Note::onset_seconds)};
}

// At one instant notes end, then controls change, then notes start: so a pedal catches the new chord and not the old.
std::optional<Control> Performance::next() {
    constexpr double rounding_seconds = 1e-9;  // An end is a sum, and may miss its instant by the last bits.
    const double onset_seconds = notes_.empty() ? never : notes_.front().onset_seconds;
    const bool controls_left = next_control_ < seated_controls_.size();
    const double control_seconds = controls_left ? seated_controls_[next_control_].seconds : never;
    const double other_seconds = std::min(onset_seconds, control_seconds);
    while (!held_.empty() && end_of(*held_.top()) <= other_seconds + rounding_seconds) {
        const Note& note = *held_.top();
        held_.pop();
        // Where notes on one key overlap, the end of the first must not silence the second.
        const int seat = seating_.seat_of(note);
        if (--holders_[seat][note.pitch] > 0) continue;
        return on_seat({std::min(end_of(note), other_seconds), midi::note_off, note.pitch, note.velocity}, seat);
    }
    if (controls_left && control_seconds <= onset_seconds) return seated_controls_[next_control_++];
    if (notes_.empty()) return std::nullopt;
    const Note& note = notes_.front();
    notes_ = notes_.subspan(1);
    held_.push(&note);
    const int seat = seating_.seat_of(note);
    ++holders_[seat][note.pitch];
    return on_seat({note.onset_seconds, midi::note_on, note.pitch, note.velocity}, seat);
}

}  // namespace sledsong::music
