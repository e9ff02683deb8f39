#include "media/recording.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "media/ffmpeg.hpp"

namespace sledsong::media {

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
    Result<Ffmpeg> decoder = Ffmpeg::start({"-protocol_whitelist", "file", "-i", file_argument(path), "-vn", "-af",
                                            filters, "-ac", "2", "-f", "f32le", "pipe:1"});
    if (!decoder) return decoder.error();
    std::vector<Sample> chunk(8192);
    while (const std::size_t bytes = decoder->receive(std::as_writable_bytes(std::span(chunk)))) {
        if (auto fault = soundtrack.append(std::span(chunk).first(bytes / sizeof(Sample)))) return fault;
    }
    if (const auto fault = decoder->finish()) return Error{"ffmpeg finds no sound in it: " + fault->message};
    return soundtrack.append_silence(full_count - soundtrack.sample_count());
}

}  // namespace sledsong::media
