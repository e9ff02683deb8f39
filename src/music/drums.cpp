#include "music/drums.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace sledsong::music {
namespace {

using namespace std::string_view_literals;

Event reset_to(Standard standard) {
    return {.kind = Event::Kind::reset, .bytes = {static_cast<std::uint8_t>(standard)}};
}

Event drum_switch(int part, bool drums) {
    return {.kind = Event::Kind::drum_switch,
            .bytes = {static_cast<std::uint8_t>(part % channel_count), drums},
            .port = static_cast<std::uint8_t>(part / channel_count)};
}

/// Three bytes of address, then the value.
std::optional<Event> read_gs_setting(std::string_view setting) {
    if (setting.starts_with("\x40\x00\x7F"sv) || setting.starts_with("\x00\x00\x7F"sv)) return reset_to(Standard::gs);
    const bool next_port = setting[0] == 0x50;
    if ((setting[0] != 0x40 && !next_port) || setting[1] / 16 != 1 || setting[2] != 0x15) return std::nullopt;
    // Roland counts the tenth part first.
    const int block = setting[1] % 16;
    const int melodic_channel = block <= drum_channel ? block - 1 : block;
    return drum_switch((block == 0 ? drum_channel : melodic_channel) + (next_port ? channel_count : 0),
                       setting[3] != 0);
}

std::optional<Event> read_xg_setting(std::string_view setting) {
    if (setting.starts_with("\x00\x00\x7E"sv)) return reset_to(Standard::xg);
    if (setting[0] != 0x08 || setting[2] != 0x07) return std::nullopt;
    return drum_switch(static_cast<std::uint8_t>(setting[1]), setting[3] != 0);
}

struct PortDrums {
    std::array<std::optional<bool>, channel_count> switched;
    std::array<std::uint8_t, channel_count> bank{};
    bool played = false;

    bool on(int channel, Standard standard) const {
        constexpr int kits = 120;
        constexpr int melodic = 121;
        constexpr int xg_kits = 126;  // And 127, which under GS are melodic banks.
        if (bank[channel] == kits || (bank[channel] >= xg_kits && standard != Standard::gs)) return true;
        // Many files choose bank 0 on every channel, and still mean the tenth for drums.
        return switched[channel].value_or(channel == drum_channel && bank[channel] != melodic);
    }
};

}  // namespace

std::optional<Event> read_system_exclusive(std::string_view data) {
    constexpr std::string_view xg_model = "L";  // 0x4C
    // The second byte is the number of the device.
    const auto is = [&](char maker, std::string_view model, std::size_t more_bytes) {
        return data.size() >= 2 + model.size() + more_bytes && data[0] == maker && data.substr(2).starts_with(model);
    };
    if (is(0x7E, "\x09", 1)) return reset_to(Standard::general_midi);
    if (is(0x41, "\x42\x12", 4)) return read_gs_setting(data.substr(4));
    if (is(0x43, xg_model, 4) && data[1] / 16 == 1) return read_xg_setting(data.substr(3));
    return std::nullopt;
}

void mark_drums(std::span<Event> events) {
    constexpr int bank_select = 0;
    std::vector<PortDrums> ports(256);
    // Files for several devices reset them all, in any order.
    Standard standard = Standard::general_midi;
    for (Event& event : events) {
        PortDrums& port = ports[event.port];
        if (event.kind == Event::Kind::reset) {
            standard = std::max(standard, static_cast<Standard>(event.bytes[0]));
            // Tracks that start together are in no order, so a reset at the start must not undo another's settings.
            if (port.played) port = {};
        } else if (event.kind == Event::Kind::drum_switch) {
            port.switched[event.channel()] = event.bytes[1] != 0;
        } else if (event.changes_controller() && event.bytes[1] == bank_select) {
            port.bank[event.channel()] = event.bytes[2];
        } else if (event.kind == Event::Kind::note_on) {
            port.played = true;
            event.drum = port.on(event.channel(), standard);
        }
    }
}

}  // namespace sledsong::music
