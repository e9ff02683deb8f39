#include "hearing/ear.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace sledsong::hearing {
namespace {

constexpr int result_channels = 16;
constexpr int register_count = 4;
constexpr int summary_channels = band_channels + tone::count * (register_count + 1);

void add_layer(Network& network, Layer layer) {
    if (!network.empty()) layer.inputs = network.back().outputs;
    layer.weights.resize(layer.taps.size() * layer.inputs * layer.outputs);
    layer.biases.resize(layer.outputs);
    network.push_back(std::move(layer));
}

/// One that adds to the last, from a cell and two others.
void add_step(Network& network, Tap first, Tap second) {
    add_layer(
        network,
        {.taps = {{}, first, second}, .outputs = network.back().outputs, .rows = network.back().rows, .adds = true});
}

void add_step_in_time(Network& network, int frames) { add_step(network, {.frames = -frames}, {.frames = frames}); }

Network tone_network() {
    Network network;
    add_layer(network, {.taps = {{}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}},
                        .inputs = semitone_channels,
                        .outputs = 16,
                        .rows = spectrum_semitones});
    // A pitch's harmonics, and those pitches of which it might be one.
    std::vector<Tap> harmonics;
    for (const int semitones : {-19, -12, 0, 7, 12, 19, 24, 28, 31, 34, 36})
        harmonics.push_back({.rows = lowest_heard_pitch - lowest_spectrum_pitch + semitones});
    add_layer(network, {.taps = harmonics, .outputs = 32, .rows = heard_pitch_count});
    add_step_in_time(network, 1);
    add_step(network, {.rows = -12}, {.rows = 12});
    add_step_in_time(network, 2);
    add_step(network, {.rows = -1}, {.rows = 1});
    add_step_in_time(network, 4);
    add_step(network, {.kind = Tap::above}, {.kind = Tap::below});
    add_step_in_time(network, 8);
    add_step_in_time(network, 14);
    add_step(network, {.kind = Tap::above}, {.kind = Tap::below});
    add_step_in_time(network, 2);
    add_layer(network, {.taps = {{}}, .outputs = result_channels, .rows = heard_pitch_count});
    return network;
}

Network event_network() {
    Network network;
    add_layer(network, {.taps = {{-1}, {}, {1}}, .inputs = summary_channels, .outputs = 64, .rows = 1});
    for (const int frames : {1, 2, 4, 8, 16, 32, 1, 3, 12, 48, 2}) add_step_in_time(network, frames);
    add_layer(network, {.taps = {{}}, .outputs = result_channels, .rows = 1});
    return network;
}

}  // namespace

Ear blank_ear() { return {tone_network(), event_network()}; }

Ear ear_from(std::string_view bytes) {
    Ear ear = blank_ear();
    unpack(bytes, ear.tones);
    unpack(bytes, ear.events);
    assert(bytes.empty());
    return ear;
}

Plane summary_of(const Plane& tones, const Plane& bands) {
    constexpr int register_rows = heard_pitch_count / register_count;
    Plane summary(bands.frames(), 1, summary_channels);
    for (int frame = 0; frame < bands.frames(); ++frame) {
        float* cell = std::copy_n(bands.at(frame), band_channels, summary.at(frame));
        for (int channel = 0; channel < tone::count; ++channel) {
            float sum = 0;
            for (int first = 0; first < heard_pitch_count; first += register_rows) {
                float most = -6;
                for (int row = first; row < first + register_rows; ++row) {
                    const float odds = tones.at(frame, row)[channel];
                    most = std::max(most, odds);
                    if (odds > -5) sum += belief_of(odds);
                }
                *cell++ = std::min(most + 5, 8.0F) / 2;
            }
            *cell++ = 2 * std::sqrt(sum);
        }
    }
    return summary;
}

float belief_of(float odds) {
    // The exponential, as the limit of its product.
    float against = 1 - std::clamp(odds, -20.0F, 20.0F) / 256;
    for (int i = 0; i < 8; ++i) against *= against;
    return 1 / (1 + against);
}

}  // namespace sledsong::hearing
