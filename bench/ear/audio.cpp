#include "audio.hpp"

#include <algorithm>
#include <array>

#include "math/trig.hpp"
#include "media/decoder.hpp"

namespace sledsong::bench {
namespace {

/// Adds so much of one band, through a resonator of two poles.
void add_band(Stereo& sound, double hertz, double narrowness, double gain) {
    const double turn = math::full_turn * hertz / sample_rate;
    const double damping = std::sin(turn) / (2 * narrowness);
    const double feedback = 2 * std::cos(turn);
    std::array<std::array<double, 2>, 2> states{};
    for (std::size_t i = 0; i < sound.size(); ++i) {
        auto& [last, before] = states[i % 2];
        const double next = (sound[i] + feedback * last - (1 - damping) * before) / (1 + damping) + 1e-20;
        sound[i] += static_cast<float>(gain * damping * (next - before));
        before = std::exchange(last, next);
    }
}

void dull(Stereo& sound, double hertz) {
    const auto share = static_cast<float>(1 - std::exp(-math::full_turn * hertz / sample_rate));
    for (std::size_t i = 2; i < sound.size(); ++i) sound[i] = sound[i - 2] + share * (sound[i] - sound[i - 2]) + 1e-20F;
}

}  // namespace

double gain_of(double decibels) { return std::pow(10, decibels / 20); }

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

Stereo decoded(const std::filesystem::path& path) {
    Result<media::Ffmpeg> decoder = media::start_decoder({path}, "aresample=" + std::to_string(sample_rate), "f32le");
    Stereo sound;
    std::vector<float> chunk(1U << 16U);
    while (const std::size_t bytes = decoder ? decoder->receive(std::as_writable_bytes(std::span(chunk))) : 0)
        sound.insert(sound.end(), chunk.data(), chunk.data() + bytes / sizeof(float));
    return sound;
}

Stereo stretch_of(const Stereo& sound, double from_seconds, double seconds, double speed) {
    Stereo stretch(2 * static_cast<std::size_t>(seconds * sample_rate));
    for (std::size_t i = 0; 2 * i < stretch.size(); ++i) {
        const double place = from_seconds * sample_rate + static_cast<double>(i) * speed;
        const std::size_t first = 2 * static_cast<std::size_t>(place);
        const auto past = static_cast<float>(place - std::floor(place));
        for (std::size_t side = 0; side < 2 && first + 3 < sound.size(); ++side)
            stretch[2 * i + side] = std::lerp(sound[first + side], sound[first + side + 2], past);
    }
    return stretch;
}

double level_of(const Stereo& sound) {
    constexpr std::size_t block = sample_rate / 5;
    double sum = 0;
    double weighted = 0;
    for (std::size_t first = 2; first + block <= sound.size(); first += block) {
        double energy = 0;
        for (std::size_t i = first; i < first + block; ++i)
            energy += std::pow(sound[i] - 0.8 * sound[i - 2], 2) / block;
        sum += std::sqrt(energy);
        weighted += energy;
    }
    return weighted / (sum + 1e-9) + 1e-6;
}

void add(Stereo& sum, const Stereo& sound, double gain) {
    for (std::size_t i = 0; i < std::min(sum.size(), sound.size()); ++i) sum[i] += static_cast<float>(gain) * sound[i];
}

void equalise(Stereo& sound, double most_decibels, math::Random& random) {
    for (const double lowest_hertz : {50, 250, 1500}) {
        const double hertz = lowest_hertz * std::exp2(random.between(0, 2.5));
        const double narrowness = random.between(0.4, 1.2);
        add_band(sound, hertz, narrowness, gain_of(most_decibels * random.wobble()) - 1);
    }
}

void reverberate(Stereo& sound, double wet_share, math::Random& random) {
    constexpr std::size_t line_count = 8;
    const double dying_seconds = random.between(0.4, 2.4);
    const auto brightness = static_cast<float>(random.between(0.55, 0.95));
    std::array<std::vector<float>, line_count> lines;
    std::array<float, line_count> gains{};
    std::array<float, line_count> heard{};
    std::array<std::size_t, line_count> places{};
    for (std::size_t line = 0; line < line_count; ++line) {
        const double seconds = random.between(0.017, 0.075);
        lines[line].resize(static_cast<std::size_t>(seconds * sample_rate));
        gains[line] = static_cast<float>(gain_of(-60 * seconds / dying_seconds));
    }
    const auto wet = static_cast<float>(wet_share / std::sqrt(10 * dying_seconds));
    for (std::size_t i = 0; i + 1 < sound.size(); i += 2) {
        float sum = 0;
        for (std::size_t line = 0; line < line_count; ++line)
            sum += heard[line] += brightness * (gains[line] * lines[line][places[line]] - heard[line]);
        const float dry = (sound[i] + sound[i + 1]) / 2 + 1e-20F;
        for (std::size_t line = 0; line < line_count; ++line) {
            lines[line][places[line]] =
                (line % 3 == 0 ? -dry : dry) + heard[(line + 1) % line_count] - 2 * sum / line_count;
            if (++places[line] == lines[line].size()) places[line] = 0;
            sound[i + line % 2] += wet * heard[line];
        }
    }
}

std::vector<std::int16_t> mastered(Stereo sound, math::Random& random) {
    equalise(sound, 10, random);
    if (random.chance(0.15)) dull(sound, random.between(1000, 5000));
    const auto gain = static_cast<float>(random.between(0.02, 0.16) / level_of(sound));
    const auto width = static_cast<float>(random.chance(0.2) ? 0 : random.between(0.5, 1.3));
    const double hiss = random.chance(0.3) ? gain_of(random.between(-75, -48)) : 0;
    std::vector<std::int16_t> samples(sound.size());
    float peak = 1;
    for (std::size_t i = 0; i + 1 < sound.size(); i += 2) {
        const auto middle = static_cast<float>(gain * (sound[i] + sound[i + 1]) / 2 + hiss * random.wobble());
        const float side = gain * width * (sound[i] - sound[i + 1]) / 2;
        peak = std::max({1.0F, peak * 0.9995F, std::abs(middle) + std::abs(side)});
        samples[i] = static_cast<std::int16_t>(32'000 * (middle + side) / peak);
        samples[i + 1] = static_cast<std::int16_t>(32'000 * (middle - side) / peak);
    }
    return samples;
}

}  // namespace sledsong::bench
