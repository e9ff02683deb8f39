#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace sledsong::hearing {

/// Some numbers, its channels, for each row of each frame. Zeros surround it, so that a tap needs no check.
class Plane {
public:
    Plane() = default;

    /// With one row its frames are a multiple of 4; otherwise its rows are.
    Plane(int frames, int rows, int channels)
        : frames_(frames),
          rows_(rows),
          channels_(channels),
          margin_frames_(rows == 1 ? 64 : 17),
          frame_cells_(rows == 1 ? 1 : rows + 44),
          values_(static_cast<std::size_t>(frames + 2 * margin_frames_) * frame_cells_ * channels) {}

    /// Its values are left as they were if its size is that already.
    void resize(int frames, int rows, int channels) {
        if (frames != frames_ || rows != rows_ || channels != channels_) *this = Plane(frames, rows, channels);
    }

    int frames() const { return frames_; }
    int rows() const { return rows_; }
    int channels() const { return channels_; }

    float* at(int frame, int row = 0) { return &values_[place_of(frame, row)]; }
    const float* at(int frame, int row = 0) const { return &values_[place_of(frame, row)]; }

    /// A run is cells that lie together: a frame's rows, or all the frames of a single row. It is named by its frame.
    int run_count() const { return rows_ == 1 ? 1 : frames_; }
    int run_cells() const { return rows_ == 1 ? frames_ : rows_; }
    std::span<float> run(int frame) { return {at(frame), static_cast<std::size_t>(run_cells() * channels_)}; }
    std::span<const float> run(int frame) const {
        return {at(frame), static_cast<std::size_t>(run_cells() * channels_)};
    }

private:
    std::size_t place_of(int frame, int row) const {
        return static_cast<std::size_t>((frame + margin_frames_) * frame_cells_ + row) * channels_;
    }

    int frames_ = 0;
    int rows_ = 0;
    int channels_ = 0;
    int margin_frames_ = 0;
    int frame_cells_ = 0;
    std::vector<float> values_;
};

}  // namespace sledsong::hearing
