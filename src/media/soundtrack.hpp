#pragma once

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <span>

#include "media/owned.hpp"
#include "sledsong/result.hpp"

namespace sledsong::media {

inline constexpr int samples_per_second = 48'000;

inline std::int64_t sample_at(double seconds) { return std::llround(seconds * samples_per_second); }

struct Sample {
    float left = 0;
    float right = 0;
};

/// Sound that waits on disk until its loudest moment is known. Its file has no name, so nothing can be left behind.
class Soundtrack {
public:
    /// It takes 23 MB a minute of that folder's disk.
    static Result<Soundtrack> in_folder(const std::filesystem::path& folder);

    [[nodiscard]] std::optional<Error> append(std::span<const Sample> samples);
    [[nodiscard]] std::optional<Error> append_silence(std::int64_t sample_count);

    std::int64_t sample_count() const { return sample_count_; }
    bool silent() const;

    /// The factor that normalises it.
    double gain() const;

    /// The descriptor of its samples, ready to be read from the first.
    int rewound() const;

private:
    explicit Soundtrack(std::FILE* file) : file_(file) {}

    Owned<std::FILE, std::fclose> file_;
    std::int64_t sample_count_ = 0;
    float peak_ = 0;
};

}  // namespace sledsong::media
