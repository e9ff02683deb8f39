#include "speech.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "math/trig.hpp"

namespace sledsong::bench {
namespace {

constexpr int mouth_window_samples = 512;
constexpr int order = std::tuple_size_v<decltype(Mouth::reflections)>;

double likeness(std::span<const float> samples, int lag) {
    return std::transform_reduce(samples.begin() + lag, samples.end(), samples.begin(), 0.0);
}

/// By Levinson's recursion, on a spectrum that is smoothed so that it does not keep the speaker's harmonics.
Mouth mouth_of(std::span<const float> samples) {
    static const auto window = [] {
        std::array<float, mouth_window_samples> all{};
        for (int i = 0; i < mouth_window_samples; ++i)
            all[i] = static_cast<float>(std::pow(std::sin(math::pi * i / mouth_window_samples), 2));
        return all;
    }();
    std::array<float, mouth_window_samples> bright{};
    for (int i = 1; i < mouth_window_samples; ++i) bright[i] = (samples[i] - 0.9F * samples[i - 1]) * window[i];
    std::array<double, order + 1> alike{};
    for (int lag = 0; lag <= order; ++lag) alike[lag] = likeness(bright, lag) * std::exp(-0.0002 * lag * lag);
    Mouth mouth{.level = static_cast<float>(std::sqrt(alike[0]))};
    std::array<double, order + 1> predictor{1};
    double error = alike[0] * 1.0001 + 1e-12;
    for (int step = 1; step <= order; ++step) {
        double sum = 0;
        for (int i = 0; i < step; ++i) sum += predictor[i] * alike[step - i];
        const double reflection = mouth.reflections[step - 1] = static_cast<float>(-sum / error);
        const auto before = predictor;
        for (int i = 1; i <= step; ++i) predictor[i] += reflection * before[step - i];
        error *= 1 - reflection * reflection;
    }
    // A hiss has its strength in the treble, and a voice below it.
    const double lowness = likeness(samples, 2) / (likeness(samples, 0) + 1e-12);
    mouth.voiced_share = static_cast<float>(std::clamp((lowness - 0.1) / 0.4, 0.0, 1.0));
    return mouth;
}

/// In decibels, and smoothed.
std::vector<double> sonorities_of(const std::vector<Mouth>& mouths) {
    std::vector<double> sonorities;
    for (int at = 0; at < std::ssize(mouths); ++at) {
        double sum = 1e-6;
        for (int i = std::max(at - 2, 0); i < std::min<int>(at + 3, std::ssize(mouths)); ++i)
            sum += mouths[i].level * (0.05 + mouths[i].voiced_share);
        sonorities.push_back(20 * std::log10(sum));
    }
    return sonorities;
}

std::vector<int> peaks_of(const std::vector<double>& sonorities) {
    constexpr double least_dip = 3;
    std::vector<int> peaks;
    int top = 0;
    double bottom = 0;
    bool rising = true;
    for (int at = 0; at < std::ssize(sonorities); ++at) {
        if (rising && sonorities[at] > sonorities[top]) top = at;
        bottom = std::min(bottom, sonorities[at]);
        if (rising && sonorities[at] < sonorities[top] - least_dip) {
            peaks.push_back(top);
            bottom = sonorities[at];
            rising = false;
        } else if (!rising && sonorities[at] > bottom + least_dip) {
            top = at;
            rising = true;
        }
    }
    return peaks;
}

}  // namespace

Speech analysed(const Stereo& spoken) {
    std::vector<float> mono(mouth_window_samples);
    for (std::size_t i = 0; i + 1 < spoken.size(); i += 2) mono.push_back(spoken[i] + spoken[i + 1]);
    mono.resize(mono.size() + 2 * mouth_window_samples);
    Speech speech;
    for (std::size_t first = 0; first + mouth_window_samples <= mono.size(); first += mouth_hop_samples)
        speech.mouths.push_back(mouth_of(std::span(mono).subspan(first, mouth_window_samples)));

    const std::vector<double> sonorities = sonorities_of(speech.mouths);
    const double loudest = std::ranges::max(sonorities);
    std::vector<int> peaks = peaks_of(sonorities);
    std::erase_if(peaks, [&](int at) { return sonorities[at] < loudest - 15 || speech.mouths[at].voiced_share < 0.7; });
    const auto dip_between = [&](int first, int end) {
        return static_cast<int>(std::min_element(sonorities.begin() + first, sonorities.begin() + end) -
                                sonorities.begin());
    };
    constexpr int longest_consonant = 26;
    for (int i = 0; i < std::ssize(peaks); ++i) {
        const int peak = peaks[i];
        const int dip = dip_between(i == 0 ? 0 : peaks[i - 1], peak + 1);
        const double threshold = std::max(sonorities[peak] - 8, (sonorities[peak] + sonorities[dip]) / 2);
        int vowel = peak;
        while (vowel > dip && sonorities[vowel - 1] > threshold) --vowel;
        const int end =
            dip_between(peak, i + 1 < std::ssize(peaks) ? peaks[i + 1] : static_cast<int>(sonorities.size()));
        speech.syllables.push_back(
            {std::max(dip, vowel - longest_consonant), vowel, peak, std::min(end, peak + 2 * longest_consonant)});
    }
    return speech;
}

}  // namespace sledsong::bench
