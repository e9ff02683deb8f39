#include "music/events.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "music/cursor.hpp"
#include "music/drums.hpp"
#include "music/ports.hpp"

namespace sledsong::music {
namespace {

// An event takes as little as two bytes of the file and far more of memory, so the file's size is not limit enough.
constexpr std::size_t max_events = 8'000'000;

namespace status {
constexpr std::uint8_t note_off = 0x80;
constexpr std::uint8_t note_on = 0x90;
constexpr std::uint8_t program = 0xC0;
constexpr std::uint8_t channel_pressure = 0xD0;
constexpr std::uint8_t sysex = 0xF0;
constexpr std::uint8_t time_code = 0xF1;
constexpr std::uint8_t song_position = 0xF2;
constexpr std::uint8_t song_select = 0xF3;
constexpr std::uint8_t escape = 0xF7;
constexpr std::uint8_t meta = 0xFF;
}  // namespace status

namespace meta {
constexpr std::uint8_t text = 0x01;
constexpr std::uint8_t track_name = 0x03;
constexpr std::uint8_t instrument = 0x04;
constexpr std::uint8_t lyric = 0x05;
constexpr std::uint8_t device_name = 0x09;
constexpr std::uint8_t port = 0x21;
constexpr std::uint8_t end_of_track = 0x2F;
constexpr std::uint8_t tempo = 0x51;
constexpr std::uint8_t time_signature = 0x58;
}  // namespace meta

class TrackReader {
public:
    TrackReader(std::string_view body, std::uint64_t start_tick, Sequence& sequence, TrackPorts& ports,
                DamageLog& damage)
        : cursor_(body),
          tick_(start_tick),
          track_(static_cast<std::uint16_t>(sequence.tracks.size())),
          text_(sequence.tracks.emplace_back()),
          sung_(sequence.sung.emplace_back()),
          events_(sequence.events),
          first_event_(sequence.events.size()),
          devices_(sequence.devices),
          damage_(damage),
          ports_(ports) {}

    /// Returns the tick on which the track ends.
    std::uint64_t read() {
        while (!cursor_.at_end() && !ended_ && events_.size() <= max_events) read_event();
        if (cursor_.overran()) record(Damage::cut_short);
        if (ended_ && !is_padding(cursor_.rest())) record(Damage::bytes_after_end);
        return tick_;
    }

private:
    /// Zeros and further end markers hold no music.
    static bool is_padding(std::string_view bytes) {
        return bytes.find_first_not_of(std::string_view("\0\xFF\x2F", 3)) == std::string_view::npos;
    }

    static void keep_first(std::string_view& kept, std::string_view text) {
        if (kept.empty()) kept = text;
    }

    void record(Damage damage) { damage_.record(damage, track_); }

    void read_event() {
        tick_ += cursor_.quantity();
        if (cursor_.peek() < status::sysex) {
            read_channel_message();
            return;
        }
        // The standard has these cancel running status, but real files carry it across them.
        const std::uint8_t first = cursor_.byte();
        if (first == status::meta) {
            read_meta();
        } else if (first == status::sysex || first == status::escape) {
            read_setting(cursor_.take(cursor_.quantity()));
        } else {
            record(Damage::system_message);
            if (first == status::song_position) cursor_.take(2);
            if (first == status::time_code || first == status::song_select) cursor_.take(1);
        }
    }

    std::uint8_t data_byte() {
        constexpr std::uint8_t largest = 127;
        if (cursor_.peek() > largest) record(Damage::data_over_127);
        return std::min(cursor_.byte(), largest);
    }

    void read_channel_message() {
        if (cursor_.peek() >= status::note_off) running_status_ = cursor_.byte();
        const unsigned type = running_status_ & 0xF0U;
        const std::uint8_t data1 = data_byte();
        const std::uint8_t data2 = type == status::program || type == status::channel_pressure ? 0 : data_byte();
        if (cursor_.overran()) return;
        if (running_status_ == 0) {
            record(Damage::no_status);
            return;
        }
        Event::Kind kind = Event::Kind::control;
        if (type == status::note_off) kind = Event::Kind::note_off;
        if (type == status::note_on) kind = data2 > 0 ? Event::Kind::note_on : Event::Kind::note_off;
        events_.push_back(
            {tick_, track_, kind, {running_status_, data1, data2}, ports_.of_channel(running_status_ % channel_count)});
    }

    void read_setting(std::string_view data) {
        // An escape holds the whole message, with its status byte.
        if (data.starts_with(static_cast<char>(status::sysex))) data.remove_prefix(1);
        if (const std::optional<Event> event = read_system_exclusive(data)) {
            events_.push_back(
                {tick_, track_, event->kind, event->bytes, static_cast<std::uint8_t>(ports_.current() + event->port)});
        }
    }

    void read_port(std::string_view data) {
        if (data.empty()) return;
        numbers_its_port_ = true;
        ports_.name(static_cast<std::uint8_t>(data[0]), std::span(events_).subspan(first_event_));
    }

    void read_device_name(std::string_view name) {
        constexpr std::size_t most_devices = 128;
        if (name.empty() || numbers_its_port_) return;
        const auto port = static_cast<std::size_t>(std::ranges::find(devices_, name) - devices_.begin());
        if (port == devices_.size() && port < most_devices) devices_.push_back(name);
        ports_.name(static_cast<std::uint8_t>(port), std::span(events_).subspan(first_event_));
    }

    Event meta_event(Event::Kind kind, std::string_view data) const {
        Cursor fields(data);
        return {tick_, track_, kind, {fields.byte(), fields.byte(), fields.byte()}};
    }

    void read_tempo(std::string_view data) {
        const Event event = meta_event(Event::Kind::tempo, data);
        if (data.size() < event.bytes.size() || event.microseconds_per_quarter() == 0) {
            record(Damage::bad_tempo);
        } else {
            events_.push_back(event);
        }
    }

    void add_syllable(std::string_view text, bool is_lyric) {
        if (text.find_first_not_of(" \r\n") != std::string_view::npos) {
            events_.push_back({tick_, track_, Event::Kind::syllable});
            sung_.push_back({std::string(text), is_lyric});
        } else if (!sung_.empty()) {
            sung_.back().bytes += text;
        }
    }

    void read_meta() {
        const std::uint8_t type = cursor_.byte();
        const std::string_view data = cursor_.take(cursor_.quantity());
        if (cursor_.overran()) return;
        switch (type) {
        case meta::text:
            if (data.starts_with("@T")) keep_first(text_.karaoke_title, data.substr(2));
            // A karaoke file has its words as plain text, after its title.
            if (!text_.karaoke_title.empty() && !data.starts_with('@')) add_syllable(data, false);
            break;
        case meta::lyric: add_syllable(data, true); break;
        case meta::track_name: keep_first(text_.name, data); break;
        case meta::instrument: keep_first(text_.instrument, data); break;
        case meta::device_name: read_device_name(data); break;
        case meta::port: read_port(data); break;
        case meta::end_of_track: ended_ = true; break;
        case meta::tempo: read_tempo(data); break;
        case meta::time_signature:
            if (data.size() >= 2) events_.push_back(meta_event(Event::Kind::time_signature, data));
            break;
        default: break;
        }
    }

    Cursor cursor_;
    std::uint64_t tick_;
    std::uint16_t track_;
    TrackText& text_;
    std::vector<SungText>& sung_;
    std::vector<Event>& events_;
    std::size_t first_event_;
    std::vector<std::string_view>& devices_;
    DamageLog& damage_;
    TrackPorts& ports_;
    bool numbers_its_port_ = false;
    std::uint8_t running_status_ = 0;
    bool ended_ = false;
};

}  // namespace

Result<Sequence> read_events(const Chunks& chunks, DamageLog& damage) {
    Sequence sequence{.division = chunks.division};
    std::uint64_t end_tick = 0;
    TrackPorts ports;
    for (const std::string_view body : chunks.tracks) {
        end_tick = TrackReader(body, chunks.format == 2 ? end_tick : 0, sequence, ports, damage).read();
        ports = ports.for_next_track();
        if (sequence.events.size() > max_events) {
            return Error{fmt::format("more than the limit of {} million MIDI events", max_events / 1'000'000)};
        }
    }
    std::ranges::stable_sort(sequence.events, {}, &Event::tick);
    join_unused_first_port(sequence.events);
    mark_drums(sequence.events);
    return sequence;
}

}  // namespace sledsong::music
