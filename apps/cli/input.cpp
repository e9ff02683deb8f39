#include "input.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "console.hpp"
#include "media_work.hpp"
#include "paths.hpp"
#include "pipeline/file_kind.hpp"
#include "pipeline/title.hpp"
#include "ride/portability.hpp"
#include "track/trk/trk.hpp"

namespace sledsong::cli {
namespace {

using pipeline::FileKind;

constexpr std::size_t most_bytes = max_midi_bytes;

Error too_large() { return {fmt::format("the file is larger than the limit of {} MB", most_bytes >> 20)}; }

Error unreadable() { return {"cannot read it: " + std::generic_category().message(errno)}; }

struct Input {
    FileKind kind = FileKind::text;
    std::string bytes;  ///< Of a recording only the start, since ffmpeg reads it.
};

Result<Input> read_input(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) return unreadable();
    Input input;
    const auto read_block = [&] {
        const std::size_t size = input.bytes.size();
        input.bytes.resize(size + pipeline::telling_bytes);
        input.bytes.resize(size + file.read(&input.bytes[size], pipeline::telling_bytes).gcount());
    };
    read_block();
    input.kind = pipeline::kind_of(input.bytes);
    if (input.kind == FileKind::recording) return input;
    // A pipe has no size, so the limit is also kept while reading.
    std::error_code no_size;
    if (const std::uintmax_t size = std::filesystem::file_size(path_named(path), no_size); !no_size) {
        if (size > most_bytes) return too_large();
        input.bytes.reserve(size + pipeline::telling_bytes);
    }
    while (file && input.bytes.size() <= most_bytes) read_block();
    if (file.bad()) return unreadable();
    if (input.bytes.size() > most_bytes) return too_large();
    return input;
}

Result<SongFile> midi_in(const Input& input, const std::optional<std::string>& text_encoding) {
    const Result<TextDecoder> decoder = text_encoding ? text_decoder_for(*text_encoding) : TextDecoder();
    if (!decoder) return decoder.error();
    Result<Song> song = read_midi(input.bytes, *decoder);
    if (!song) return song.error();
    return SongFile{*std::move(song)};
}

Result<SongFile> song_in(const Input& input, const std::string& path, const std::optional<std::string>& text_encoding,
                         const Hearing& hear) {
    if (std::error_code absent;
        input.kind == FileKind::recording && !std::filesystem::is_regular_file(path_named(path), absent))
        return Error{"a recording must be an ordinary file, not a pipe"};
    Result<SongFile> file = input.kind == FileKind::recording ? hear() : midi_in(input, text_encoding);
    if (!file) return file;
    for (const std::string& warning : file->song.warnings) warn(path, warning);
    pipeline::fall_back_on_name(file->song, path_named(path).stem().string());
    return file;
}

Hearing hearing_to(const std::string& path, std::optional<double> to_seconds) {
    return [&path, to_seconds] { return hear_recorded_song(path, to_seconds); };
}

Result<Track> track_in(const Input& input, const std::string& path, const std::optional<std::string>& physics) {
    Result<Track> track = read_track(input.bytes);
    if (!track) return track;
    if (const auto fault = physics ? set_physics(*track, *physics) : std::nullopt)
        return Error{"--physics " + fault->message};
    if (input.bytes.starts_with(track::trk_magic)) track->label = path_named(path).stem().string();
    for (const std::string& warning : ride::warnings_for(*track)) warn(path, warning);
    return track;
}

}  // namespace

std::optional<Error> check_readable(const std::string& path) {
    if (access(path.c_str(), R_OK) != 0) return unreadable();
    return std::nullopt;
}

Result<SongFile> load_song(const std::string& path, const std::optional<std::string>& text_encoding,
                           std::optional<double> to_seconds) {
    return load_song(path, text_encoding, hearing_to(path, to_seconds));
}

Result<SongFile> load_song(const std::string& path, const std::optional<std::string>& text_encoding,
                           const Hearing& hear) {
    const Result<Input> input = read_input(path);
    if (!input) return input.error();
    return song_in(*input, path, text_encoding, hear);
}

bool is_recording(const std::string& path) {
    // A pipe can be read only once.
    std::error_code absent;
    if (!std::filesystem::is_regular_file(path_named(path), absent)) return false;
    std::string start(pipeline::telling_bytes, '\0');
    start.resize(std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start)).gcount());
    return pipeline::kind_of(start) == FileKind::recording;
}

Result<Track> load_track(const std::string& path, const std::optional<std::string>& physics) {
    const Result<Input> input = read_input(path);
    if (!input) return input.error();
    if (input->kind == FileKind::recording) return Error{"it is not a track: neither JSON nor .trk"};
    return track_in(*input, path, physics);
}

Result<SongOrTrack> load_song_or_track(const std::string& path, const std::optional<std::string>& text_encoding,
                                       std::optional<double> to_seconds, const std::optional<std::string>& physics) {
    const Result<Input> input = read_input(path);
    if (!input) return input.error();
    if (input->kind == FileKind::text && !input->bytes.empty())
        return Error{"it is not a MIDI file, a recording or a track"};
    if (input->kind == FileKind::midi || input->kind == FileKind::recording) {
        if (physics) return Error{"it is a song; --physics goes with a track"};
        Result<SongFile> song = song_in(*input, path, text_encoding, hearing_to(path, to_seconds));
        if (!song) return song.error();
        return SongOrTrack(*std::move(song));
    }
    Result<Track> track = track_in(*input, path, physics);
    if (!track) return track.error();
    return SongOrTrack(*std::move(track));
}

Result<std::vector<DraftCue>> load_cues(const std::string& path) {
    const Result<Input> input = read_input(path);
    if (!input) return input.error();
    if (input->kind != FileKind::track) {
        for (const std::string& heading : ignored_cue_columns(input->bytes))
            warn(path, fmt::format("the column \"{:.40}\" is ignored; --direct can change settings for a span",
                                   printable(heading)));
        return read_cue_csv(input->bytes);
    }
    const Result<Track> track = read_track(input->bytes);
    if (!track) return track.error();
    if (!track->choreography || !track->choreography->edited_cues) return Error{"this track holds no edited cues"};
    return *track->choreography->edited_cues;
}

Result<std::vector<Direction>> load_directions(const std::string& path) {
    const Result<Input> input = read_input(path);
    if (!input) return input.error();
    if (input->kind != FileKind::track) return read_directions(input->bytes);
    const Result<Track> track = read_track(input->bytes);
    if (!track) return track.error();
    if (!track->choreography || track->choreography->directions.empty()) return Error{"this track holds no directions"};
    return track->choreography->directions;
}

Result<Lyrics> load_lyrics(const std::string& path) {
    const Result<Input> input = read_input(path);
    if (!input) return input.error();
    if (input->kind == FileKind::midi || input->kind == FileKind::recording)
        return Error{"it is not lyrics, which must be LRC, SRT or WebVTT"};
    return read_lyrics(input->bytes);
}

Result<theme::SharedTheme> load_theme(const std::string& path) {
    const Result<Input> input = read_input(path);
    if (!input) return input.error();
    return theme::read_theme(input->bytes);
}

}  // namespace sledsong::cli
