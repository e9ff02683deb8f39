#include "media/recording.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "media/decoder.hpp"
#include "media/probe.hpp"
#include "sledsong/recording.hpp"

namespace sledsong::media {
namespace {

Result<std::vector<std::int16_t>> decode_samples(const Recording& recording, int from_seconds, double most_seconds) {
    Result<SampleDecoder> decoder = SampleDecoder::start(recording, from_seconds, most_seconds);
    if (!decoder) return decoder.error();
    return decoder->next(most_seconds);
}

/// Of its first ten minutes; 0 if it cannot be decoded.
double energy_of(const Recording& recording) {
    const Result<std::vector<std::int16_t>> samples = decode_samples(recording, 0, 600);
    if (!samples) return 0;
    double energy = 0;
    for (const double sample : *samples) energy += sample * sample;
    return energy;
}

/// The one that the file prefers, or else the first, passing over any that is 20 dB below the loudest.
void choose_stream(const std::vector<SoundStream>& streams, Recording& recording) {
    std::vector<double> energies;
    energies.reserve(streams.size());
    for (const SoundStream& stream : streams)
        energies.push_back(energy_of({recording.path, static_cast<int>(energies.size()), stream.channel_count}));
    const double least_energy = std::ranges::max(energies) / 100;
    std::vector<int> heard;
    for (int i = 0; i < std::ssize(streams); ++i) {
        if (energies[i] >= least_energy) heard.push_back(i);
    }
    recording.stream = std::ranges::max(heard, {}, [&](int i) { return streams[i].preferred; });
    if (heard.size() == 1) return;
    recording.warnings.push_back(
        fmt::format("of its {} streams of sound, number {} is used; for another, extract it with ffmpeg -i FILE -map "
                    "0:a:N, where N "
                    "counts from 0",
                    streams.size(), recording.stream + 1));
}

/// The first note's attack is kept whole, and the last has time to be heard.
float gain_at(double seconds, music::Excerpt excerpt) {
    constexpr double rise_seconds = 0.01;
    constexpr double fade_seconds = 0.5;
    const double rise = (seconds - excerpt.from_seconds) / rise_seconds + 2;
    const double fade = 1 - (seconds - excerpt.to_seconds) / fade_seconds;
    return static_cast<float>(std::clamp(std::min(rise, fade), 0.0, 1.0));
}

Result<std::vector<std::int16_t>> decode_within_limit(const Recording& recording,
                                                      std::optional<double> needed_seconds) {
    // Listening just past the limit is quick, where decoding up to it is not.
    const Result<std::vector<std::int16_t>> beyond = decode_samples(recording, max_recording_seconds, 1);
    if (!beyond || beyond->empty()) return decode_samples(recording, 0, max_recording_seconds);
    if (needed_seconds && *needed_seconds < max_recording_seconds) {
        return decode_samples(recording, 0, std::min<double>(*needed_seconds + 1, max_recording_seconds));
    }
    return Error{
        fmt::format("the recording is longer than the limit of {} minutes; choose an excerpt within that with --to",
                    max_recording_seconds / 60)};
}

Result<Song> heard_in(std::span<const std::int16_t> samples, const Progress& progress) {
    return hear_recording(samples, 2, [&](double share) {
        if (progress) progress(share);
        return true;
    });
}

}  // namespace

Result<Recording> open_recording(const std::string& path) {
    if (std::error_code absent; std::filesystem::is_other(path, absent)) return Recording{path};
    const Result<Probed> probed = probe(path);
    if (!probed && probed.error().kind != Error::Kind::bad_input) return probed.error();
    if (!probed) return Error{"ffmpeg finds no sound in it: " + probed.error().message};
    if (probed->streams.empty()) return Error{"ffmpeg finds no sound in it: it has no audio stream"};
    Recording recording{.path = path, .title = probed->title, .artist = probed->artist};
    if (probed->streams.size() > 1) choose_stream(probed->streams, recording);
    recording.channel_count = std::max(probed->streams[recording.stream].channel_count, 1);
    return recording;
}

Result<Song> hear_song(const Recording& recording, std::optional<double> needed_seconds, const Progress& progress) {
    const Result<std::vector<std::int16_t>> samples = decode_within_limit(recording, needed_seconds);
    if (!samples) return samples.error();
    Result<Song> song = heard_in(*samples, progress);
    if (!song) return song;
    song->title = recording.title;
    song->artist = recording.artist;
    return song;
}

Result<Song> hear_notes(const Recording& recording, const Progress& progress) {
    constexpr double piece_seconds = 30 * 60;
    constexpr double longest_seconds = 1e6;
    Result<SampleDecoder> decoder = SampleDecoder::start(recording, 0, longest_seconds);
    if (!decoder) return decoder.error();
    Song whole{.is_heard = true};
    for (double start_seconds = 0;;) {
        const Result<std::vector<std::int16_t>> samples = decoder->next(piece_seconds);
        if (!samples) return samples.error();
        if (samples->empty()) return whole;
        const bool silent = std::ranges::all_of(*samples, [](std::int16_t sample) { return sample == 0; });
        const Result<Song> piece = silent ? Song{} : heard_in(*samples, progress);
        if (!piece) return piece.error();
        for (const Note& note : piece->notes) whole.notes.emplace_back(note).onset_seconds += start_seconds;
        start_seconds += static_cast<double>(samples->size()) / 2 / recording_samples_per_second;
    }
}

std::optional<Error> play_recording(const Recording& recording, music::Excerpt excerpt, double start_seconds,
                                    double duration_seconds, Soundtrack& soundtrack) {
    const std::int64_t start = sample_at(start_seconds);
    const std::int64_t wanted = sample_at(duration_seconds);
    const std::int64_t full_count = soundtrack.sample_count() + wanted;
    if (auto fault = soundtrack.append_silence(std::min(-start, wanted))) return fault;

    // Trimmed after decoding, because a seek in an MP3 is only a guess.
    std::int64_t place = std::max<std::int64_t>(start, 0);
    const std::string filters = fmt::format("aresample={},atrim=start_sample={}:end_sample={}", samples_per_second,
                                            place, std::max<std::int64_t>(start + wanted, 0));
    Result<Ffmpeg> decoder = start_decoder(recording, filters, "f32le");
    if (!decoder) return decoder.error();
    std::vector<Sample> chunk(8192);
    while (const std::size_t bytes = decoder->receive(std::as_writable_bytes(std::span(chunk)))) {
        const std::span<Sample> samples = std::span(chunk).first(bytes / sizeof(Sample));
        for (Sample& sample : samples) {
            const float gain = gain_at(static_cast<double>(place++) / samples_per_second, excerpt);
            sample = {sample.left * gain, sample.right * gain};
        }
        if (auto fault = soundtrack.append(samples)) return fault;
    }
    if (auto fault = finish_decoder(*decoder)) return fault;
    return soundtrack.append_silence(full_count - soundtrack.sample_count());
}

}  // namespace sledsong::media
