#include "recordings.hpp"

#include "console.hpp"
#include "media_work.hpp"
#include "progress_bar.hpp"

namespace sledsong::cli {
namespace {

Result<SongFile> heard_in(const std::string& path, const auto& hear) {
    Result<media::Recording> recording = load_recording(path);
    if (!recording && recording.error().kind == Error::Kind::bad_input)
        return Error{"it is not a MIDI file, and " + recording.error().message};
    if (!recording) return recording.error();
    Result<Song> song = hear(*recording);
    if (!song) return song.error();
    return SongFile{*std::move(song), *std::move(recording)};
}

}  // namespace

Result<SongFile> hear_recorded_song(const std::string& path, std::optional<double> to_seconds) {
    return heard_in(path, [&](const media::Recording& recording) {
        ProgressBar bar("Listening");
        return media::hear_song(recording, to_seconds, [&](double share) { bar.show(share); });
    });
}

Result<SongFile> load_music(const std::string& path, const std::optional<std::string>& text_encoding) {
    return load_song(path, text_encoding, [&] { return heard_in(path, hear_notes_of); });
}

Result<media::Recording> load_recording(const std::string& path) {
    Result<media::Recording> recording = media::open_recording(path);
    if (!recording) return recording;
    for (const std::string& warning : recording->warnings) warn(path, warning);
    return recording;
}

Result<Song> hear_notes_of(const media::Recording& recording) {
    ProgressBar bar("Listening");
    return media::hear_notes(recording, [&](double share) { bar.show(share); });
}

}  // namespace sledsong::cli
