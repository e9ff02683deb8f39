#include "music/chunks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "music/cursor.hpp"

namespace sledsong::music {
namespace {

using namespace std::string_view_literals;

// With the high bytes of its length, so that a text about MIDI is not taken for it.
constexpr std::string_view header_start = "MThd\0\0\0"sv;
constexpr std::string_view track_tag = "MTrk";
constexpr std::string_view end_of_track = "\xFF\x2F\0"sv;
constexpr std::string_view end_then_track = "\xFF\x2F\0MTrk"sv;
constexpr std::size_t tag_bytes = 4;
constexpr std::size_t header_field_bytes = 6;
constexpr std::size_t max_tracks = 65'535;  // All that a header can state.

Result<Division> read_division(Cursor& file) {
    const int high = file.byte();
    const int low = file.byte();
    if (high < 0x80) {
        if (high == 0 && low == 0) return Error{"the MIDI header gives 0 ticks a beat"};
        return Division{.ticks_per_quarter = high * 256 + low};
    }
    const int frame_rate = 256 - high;
    if (frame_rate != 24 && frame_rate != 25 && frame_rate != 29 && frame_rate != 30) {
        return Error{
            fmt::format("the MIDI header's SMPTE rate of {} frames a second is not 24, 25, 29 or 30", frame_rate)};
    }
    if (low == 0) return Error{"the MIDI header gives 0 ticks an SMPTE frame"};
    constexpr double drop_frame_rate = 30'000.0 / 1001;  // What 29 stands for.
    return Division{.ticks_per_second = (frame_rate == 29 ? drop_frame_rate : frame_rate) * low};
}

/// The size of the chunk that `bytes` start with, or 0 if they don't look like one.
std::size_t whole_chunk_size(std::string_view bytes) {
    Cursor chunk(bytes);
    const bool printable = std::ranges::all_of(chunk.take(tag_bytes), [](char c) { return c >= ' ' && c <= '~'; });
    chunk.take(chunk.big_endian(4));
    return printable && !chunk.overran() ? bytes.size() - chunk.rest().size() : 0;
}

/// The real length of the track whose events start `bytes`.
std::size_t track_length(std::string_view bytes, std::uint32_t stated_length) {
    Cursor after(bytes);
    const std::string_view body = after.take(stated_length);
    const bool ends_well = body.ends_with(end_of_track) || after.at_end() || after.rest().starts_with(track_tag) ||
                           whole_chunk_size(after.rest()) > 0;
    if (after.overran() || !ends_well) return std::min(bytes.find(track_tag), bytes.size());
    // Too great a length may happen to end where a later track does.
    const std::size_t early_end = body.find(end_then_track);
    return early_end == std::string_view::npos ? body.size() : early_end + end_of_track.size();
}

std::string_view take_track(Cursor& file, std::size_t track, DamageLog& damage) {
    file.take(tag_bytes);
    const std::uint32_t stated_length = file.big_endian(4);
    const std::string_view body = file.take(track_length(file.rest(), stated_length));
    const bool file_ended =
        file.overran() || (file.at_end() && body.size() < stated_length && !body.ends_with(end_of_track));
    if (file_ended) {
        damage.record(Damage::cut_short, track);
    } else if (body.size() != stated_length) {
        damage.record(Damage::wrong_length, track);
    }
    return body;
}

/// Returns false where no track follows. Wrappers leave padding and chunks of their own there, which is no damage.
bool skip_to_track(Cursor& file, std::size_t track, DamageLog& damage) {
    while (!file.rest().starts_with(track_tag)) {
        if (const std::size_t size = whole_chunk_size(file.rest()); size > 0) {
            file.take(size);
            continue;
        }
        const std::size_t stray_bytes = file.rest().find(track_tag);
        if (stray_bytes == std::string_view::npos) return false;
        damage.record(Damage::stray_bytes, track);
        file.take(stray_bytes);
    }
    return true;
}

}  // namespace

Result<Chunks> find_chunks(std::string_view bytes, DamageLog& damage) {
    // RIFF and MacBinary both hold the plain file whole, after a header of their own.
    const std::size_t start = bytes.find(header_start);
    if (start == std::string_view::npos) return Error{bytes.empty() ? "the file is empty" : "not a MIDI file"};

    Cursor file(bytes);
    file.take(start + tag_bytes);
    const std::uint32_t header_length = file.big_endian(4);
    Chunks chunks;
    chunks.format = static_cast<int>(file.big_endian(2));
    chunks.stated_track_count = file.big_endian(2);
    const Result<Division> division = read_division(file);
    if (file.overran()) return Error{"the MIDI header is cut short"};
    if (!division) return division.error();
    chunks.division = *division;
    if (header_length > header_field_bytes && !file.rest().starts_with(track_tag)) {
        file.take(header_length - header_field_bytes);
    }

    while (skip_to_track(file, chunks.tracks.size(), damage)) {
        if (chunks.tracks.size() == max_tracks)
            return Error{fmt::format("more than the limit of {} tracks", max_tracks)};
        chunks.tracks.push_back(take_track(file, chunks.tracks.size(), damage));
    }
    return chunks;
}

}  // namespace sledsong::music
