#include "music/seating.hpp"

#include <array>

namespace sledsong::music {
namespace {

constexpr std::size_t file_ports = 256;

std::size_t player_at(int port, int channel, bool drums) {
    return 2 * ((port % file_ports) * channel_count + channel % channel_count) + (drums ? 1 : 0);
}

bool suits(int seat, std::size_t player) { return (seat % channel_count == drum_channel) == (player % 2 == 1); }

}  // namespace

Seating::Seating(const Song& song) : song_(&song), seats_(2 * file_ports * channel_count) {
    std::vector<bool> plays(seats_.size());
    for (const Note& note : song.notes) plays[player_of(note)] = true;

    // Each keeps its own channel if it can, and the others take what is left.
    std::array<bool, synthesiser_channels> taken{};
    const auto offer = [&](int seat, std::size_t player) {
        if (seats_[player] || seat >= synthesiser_channels || taken[seat] || !suits(seat, player)) return;
        seats_[player] = seat;
        taken[seat] = true;
    };
    for (std::size_t player = 0; player < plays.size(); ++player) {
        if (plays[player]) offer(static_cast<int>(player / 2), player);
    }
    for (std::size_t player = 0; player < plays.size(); ++player) {
        if (!plays[player]) continue;
        for (int seat = 0; seat < synthesiser_channels; ++seat) offer(seat, player);
        if (seats_[player]) continue;
        crowded_ = true;
        seats_[player] = suits(drum_channel, player) ? drum_channel : synthesiser_channels - 1;
    }
}

std::optional<int> Seating::seat_of(int port, int channel, bool drums) const {
    return seats_[player_at(port, channel, drums)];
}

std::size_t Seating::player_of(const Note& note) const {
    return player_at(note.part < song_->parts.size() ? song_->parts[note.part].port : 0, note.channel, note.drum);
}

}  // namespace sledsong::music
