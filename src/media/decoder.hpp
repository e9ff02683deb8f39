#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "media/ffmpeg.hpp"
#include "media/recording.hpp"

namespace sledsong::media {

/// Gives the recording in stereo, in one of ffmpeg's raw formats, after these filters.
Result<Ffmpeg> start_decoder(const Recording& recording, const std::string& filters, const std::string& format,
                             int seek_seconds = 0);

[[nodiscard]] std::optional<Error> finish_decoder(Ffmpeg& decoder);

/// A stretch of a recording as `hear_recording` takes it, in two channels and piece by piece.
class SampleDecoder {
public:
    static Result<SampleDecoder> start(const Recording& recording, int from_seconds, double most_seconds);

    /// At least so much more of it, unless it ends first.
    Result<std::vector<std::int16_t>> next(double seconds);

private:
    explicit SampleDecoder(Ffmpeg decoder) : decoder_(std::move(decoder)) {}

    Ffmpeg decoder_;
    int polarity_ = 1;  ///< Of the right channel.
    bool ended_ = false;
};

}  // namespace sledsong::media
