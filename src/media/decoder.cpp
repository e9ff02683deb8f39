#include "media/decoder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "sledsong/recording.hpp"

namespace sledsong::media {
namespace {

using StereoFrame = std::array<std::int16_t, 2>;

/// ffmpeg's own mix drops some channels, and refuses a layout that it cannot name. In ours the third is the centre and
/// the rest lean to either side by turns, as in web/src/sound/channels.ts.
std::string mix_to_stereo(int channel_count) {
    if (channel_count <= 2) return "aformat=channel_layouts=stereo";
    std::array<std::string, 2> sides{"c0+0.7*c2", "c1+0.7*c2"};
    for (int channel = 3; channel < channel_count; ++channel) {
        for (const int side : {0, 1}) sides[side] += fmt::format("+{}*c{}", channel % 2 == side ? 0.7 : 0.35, channel);
    }
    return fmt::format("pan=stereo|c0<{}|c1<{}", sides[0], sides[1]);
}

/// Channels in opposite phase cancel when they are added. It changes only on strong evidence, since a change clicks.
int polarity_for(std::span<const StereoFrame> frames, int polarity) {
    double kept = 0;
    double flipped = 0;
    for (const auto [left, right] : frames) {
        const double sum = left + polarity * right;
        const double difference = left - polarity * right;
        kept += sum * sum;
        flipped += difference * difference;
    }
    return flipped > 4 * kept ? -polarity : polarity;
}

}  // namespace

Result<Ffmpeg> start_decoder(const Recording& recording, const std::string& filters, const std::string& format,
                             int seek_seconds) {
    std::vector<std::string> arguments{"-protocol_whitelist", "file", "-i", file_argument(recording.path)};
    if (seek_seconds > 0)
        arguments.insert(arguments.begin(), {"-copyts", "-start_at_zero", "-ss", std::to_string(seek_seconds)});
    arguments.insert(arguments.end(), {"-map", fmt::format("0:a:{}", recording.stream), "-af",
                                       mix_to_stereo(recording.channel_count) + "," + filters, "-f", format, "pipe:1"});
    return Ffmpeg::start(std::move(arguments));
}

std::optional<Error> finish_decoder(Ffmpeg& decoder) {
    if (const auto fault = decoder.finish()) return Error{"ffmpeg cannot decode its sound: " + fault->message};
    return std::nullopt;
}

Result<SampleDecoder> SampleDecoder::start(const Recording& recording, int from_seconds, double most_seconds) {
    // A seek past the end of an Ogg file lands on its last page, so the times themselves are trimmed.
    Result<Ffmpeg> decoder = start_decoder(recording,
                                           fmt::format("atrim=start={}:end={:.3f},aresample={}", from_seconds,
                                                       from_seconds + most_seconds, recording_samples_per_second),
                                           "s16le", from_seconds);
    if (!decoder) return decoder.error();
    return SampleDecoder(*std::move(decoder));
}

Result<std::vector<std::int16_t>> SampleDecoder::next(double seconds) {
    std::vector<std::int16_t> samples;
    std::vector<StereoFrame> chunk(1U << 16U);
    // Room that is never used costs nothing, where growing would copy.
    samples.reserve(2 * (static_cast<std::size_t>(seconds * recording_samples_per_second) + chunk.size()));
    while (!ended_ && static_cast<double>(samples.size()) < 2 * seconds * recording_samples_per_second) {
        const std::size_t count = decoder_.receive(std::as_writable_bytes(std::span(chunk))) / sizeof(StereoFrame);
        const std::span<const StereoFrame> frames(chunk.data(), count);
        polarity_ = polarity_for(frames, polarity_);
        for (const auto [left, right] : frames)
            samples.insert(samples.end(), {left, static_cast<std::int16_t>(std::min(polarity_ * right, 32'767))});
        ended_ = count < chunk.size();
        if (const auto fault = ended_ ? finish_decoder(decoder_) : std::nullopt) return *fault;
    }
    return samples;
}

}  // namespace sledsong::media
