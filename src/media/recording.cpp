#include "media/recording.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "media/ffmpeg.hpp"
#include "sledsong/recording.hpp"

namespace sledsong::media {
namespace {

Result<Ffmpeg> start_decoder(const std::filesystem::path& path, std::vector<std::string> options,
                             int seek_seconds = 0) {
    options.insert(options.begin(), {"-protocol_whitelist", "file", "-i", file_argument(path), "-vn"});
    if (seek_seconds > 0)
        options.insert(options.begin(), {"-copyts", "-start_at_zero", "-ss", std::to_string(seek_seconds)});
    options.emplace_back("pipe:1");
    return Ffmpeg::start(std::move(options));
}

Result<std::vector<std::int16_t>> decode_mono(const std::filesystem::path& path, int seek_seconds,
                                              double most_seconds) {
    constexpr std::size_t chunk_samples = 1 << 16;
    // A seek past the end of an Ogg file lands on its last page, so the times themselves are trimmed.
    Result<Ffmpeg> decoder =
        start_decoder(path,
                      {"-af", fmt::format("atrim=start={}:end={:.3f}", seek_seconds, seek_seconds + most_seconds),
                       "-ac", "1", "-ar", std::to_string(recording_samples_per_second), "-f", "s16le"},
                      seek_seconds);
    if (!decoder) return decoder.error();
    std::vector<std::int16_t> samples;
    for (std::size_t got = chunk_samples; got == chunk_samples;) {
        samples.resize(samples.size() + chunk_samples);
        got = decoder->receive(std::as_writable_bytes(std::span(samples).last(chunk_samples))) / sizeof(std::int16_t);
        samples.resize(samples.size() - chunk_samples + got);
    }
    if (const auto fault = decoder->finish())
        return Error{"it is not a MIDI file, and ffmpeg finds no sound in it: " + fault->message};
    return samples;
}

}  // namespace

Result<std::vector<std::int16_t>> decode_for_hearing(const std::filesystem::path& path,
                                                     std::optional<double> needed_seconds) {
    // Listening just past the limit is quick, where decoding up to it is not.
    const Result<std::vector<std::int16_t>> beyond = decode_mono(path, max_recording_seconds, 1);
    if (!beyond || beyond->empty()) return decode_mono(path, 0, max_recording_seconds);
    if (needed_seconds && *needed_seconds < max_recording_seconds) {
        return decode_mono(path, 0, std::min<double>(*needed_seconds + 1, max_recording_seconds));
    }
    return Error{
        fmt::format("the recording is longer than the limit of {} minutes; choose an excerpt within that with --to",
                    max_recording_seconds / 60)};
}

std::optional<Error> play_recording(const std::filesystem::path& path, double start_seconds, double duration_seconds,
                                    Soundtrack& soundtrack) {
    const std::int64_t start = sample_at(start_seconds);
    const std::int64_t wanted = sample_at(duration_seconds);
    const std::int64_t full_count = soundtrack.sample_count() + wanted;
    if (auto fault = soundtrack.append_silence(std::min(-start, wanted))) return fault;

    // Trimmed after decoding, because a seek in an MP3 is only a guess.
    const std::string filters =
        fmt::format("aresample={},atrim=start_sample={}:end_sample={}", samples_per_second,
                    std::max<std::int64_t>(start, 0), std::max<std::int64_t>(start + wanted, 0));
    Result<Ffmpeg> decoder = start_decoder(path, {"-af", filters, "-ac", "2", "-f", "f32le"});
    if (!decoder) return decoder.error();
    std::vector<Sample> chunk(8192);
    while (const std::size_t bytes = decoder->receive(std::as_writable_bytes(std::span(chunk)))) {
        if (auto fault = soundtrack.append(std::span(chunk).first(bytes / sizeof(Sample)))) return fault;
    }
    if (const auto fault = decoder->finish()) return Error{"ffmpeg finds no sound in it: " + fault->message};
    return soundtrack.append_silence(full_count - soundtrack.sample_count());
}

}  // namespace sledsong::media
