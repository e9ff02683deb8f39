#pragma once

#include <filesystem>
#include <memory>

#include "media/progress.hpp"
#include "media/soundtrack.hpp"
#include "music/performance.hpp"

namespace sledsong::media {

using music::Excerpt;

/// FluidR3, in the first of the system's folders of data that has it. If none has, the last place that was tried.
std::string default_soundfont();

/// FluidSynth, fed message by message: its own file player drifts where the tempo changes often.
class Synthesiser {
public:
    static Result<Synthesiser> with_soundfont(const std::filesystem::path& path);

    Synthesiser(Synthesiser&& other) noexcept;
    Synthesiser& operator=(Synthesiser&& other) noexcept;
    ~Synthesiser();

    /// Appends what is heard of the excerpt from `start_seconds` of the song, which may be before its time 0. The
    /// synthesiser is used up, since it is left as the song set it.
    [[nodiscard]] std::optional<Error> play(const Song& song, Excerpt excerpt, double start_seconds,
                                            double duration_seconds, Soundtrack& soundtrack,
                                            const Progress& progress = {}) &&;

private:
    struct Fluid;
    explicit Synthesiser(std::unique_ptr<Fluid> fluid);

    std::unique_ptr<Fluid> fluid_;
};

}  // namespace sledsong::media
