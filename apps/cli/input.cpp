#include "input.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "console.hpp"
#include "pipeline/title.hpp"

namespace sledsong::cli {
namespace {

constexpr std::size_t most_bytes = max_midi_bytes;

Error too_large() { return {fmt::format("the file is larger than the limit of {} MB", most_bytes >> 20)}; }

Error unreadable() { return {"cannot read it: " + std::generic_category().message(errno)}; }

Result<std::string> read_file(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) return unreadable();
    std::string bytes;
    // A pipe has no size, so the limit is also kept while reading.
    std::error_code no_size;
    if (const std::uintmax_t size = std::filesystem::file_size(path, no_size); !no_size) {
        if (size > most_bytes) return too_large();
        bytes.reserve(size);
    }
    std::array<char, 1 << 16> block{};
    while (file.read(block.data(), block.size()).gcount() > 0) {
        if (bytes.size() + file.gcount() > most_bytes) return too_large();
        bytes.append(block.data(), file.gcount());
    }
    if (file.bad()) return unreadable();
    return bytes;
}

Result<Song> song_in(std::string_view bytes, const std::string& path) {
    Result<Song> song = read_midi(bytes);
    if (!song) return song;
    for (const std::string& warning : song->warnings) warn(path, warning);
    pipeline::fall_back_on_name(*song, std::filesystem::path(path).stem().string());
    return song;
}

}  // namespace

std::optional<Error> check_readable(const std::string& path) {
    if (access(path.c_str(), R_OK) != 0) return unreadable();
    return std::nullopt;
}

Result<Song> load_song(const std::string& path) {
    const Result<std::string> bytes = read_file(path);
    if (!bytes) return bytes.error();
    return song_in(*bytes, path);
}

Result<Track> load_track(const std::string& path) {
    const Result<std::string> bytes = read_file(path);
    if (!bytes) return bytes.error();
    return read_track(*bytes);
}

Result<SongOrTrack> load_song_or_track(const std::string& path) {
    using namespace std::string_view_literals;
    const Result<std::string> bytes = read_file(path);
    if (!bytes) return bytes.error();
    // JSON text never holds a zero byte.
    if (bytes->find("MThd\0"sv) != std::string::npos) {
        Result<Song> song = song_in(*bytes, path);
        if (!song) return song.error();
        return SongOrTrack(*std::move(song));
    }
    Result<Track> track = read_track(*bytes);
    if (track) return SongOrTrack(*std::move(track));
    const bool meant_as_track = bytes->empty() || bytes->find('{') < 16;
    return meant_as_track ? track.error() : Error{"it is neither a MIDI file nor a track in JSON"};
}

}  // namespace sledsong::cli
