#pragma once

#include "buffers.hpp"
#include "sledsong/line.hpp"
#include "sledsong/track.hpp"

namespace sledsong::wasm {

/// The given file as a track. The desktop programs save no duration, so such a track gets one.
inline Result<Track> track_to_watch() {
    constexpr int assumed_seconds = 180;
    Result<Track> track = read_track(take(file_in));
    if (track && track->duration_frames <= 0) track->duration_frames = assumed_seconds * frames_per_second;
    return track;
}

}  // namespace sledsong::wasm
