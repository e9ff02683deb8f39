#include "hearing/network.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cmath>

#include "hearing/product.hpp"

namespace sledsong::hearing {
namespace {

static_assert(std::endian::native == std::endian::little, "the packed scales and biases are little-endian");

using FloatBytes = std::array<char, sizeof(float)>;

float take_float(std::string_view& bytes) {
    FloatBytes taken{};
    bytes.remove_prefix(bytes.copy(taken.data(), taken.size()));
    return std::bit_cast<float>(taken);
}

}  // namespace

int reach_of(const Network& network) {
    int reach = 0;
    for (const Layer& layer : network)
        reach += std::abs(std::ranges::max(layer.taps, {}, [](Tap tap) { return std::abs(tap.frames); }).frames);
    return reach;
}

const float* tapped(const Plane& plane, int frame, Tap tap, std::vector<float>& spare) {
    if (tap.kind == Tap::cell) return plane.at(frame + tap.frames, tap.rows);
    constexpr float kept_share = 0.95F;
    constexpr float new_share = 0.15F;
    const int channels = plane.channels();
    const int step = tap.kind == Tap::above ? -1 : 1;
    spare.assign(plane.run(frame).size(), 0);
    for (int row = step > 0 ? 0 : plane.rows() - 1, left = plane.rows() - 1; left > 0; row += step, --left) {
        const float* cell = plane.at(frame, row);
        const float* so_far = &spare[row * channels];
        float* next = &spare[(row + step) * channels];
        for (int i = 0; i < channels; ++i) next[i] = kept_share * so_far[i] + new_share * cell[i];
    }
    return spare.data();
}

void apply(const Layer& layer, const Plane& input, Plane& sums) {
    sums.resize(input.frames(), layer.rows, layer.outputs);
    std::vector<float> spare;
    for (int frame = 0; frame < sums.run_count(); ++frame) {
        const std::span<float> run = sums.run(frame);
        if (!layer.adds) std::ranges::fill(run, 0.0F);
        for (float* cell = run.data(); cell != run.data() + run.size(); cell += layer.outputs)
            std::transform(cell, cell + layer.outputs, layer.biases.data(), cell, std::plus{});
        for (std::size_t tap = 0; tap < layer.taps.size(); ++tap) {
            add_product({tapped(input, frame, layer.taps[tap], spare), layer.inputs},
                        &layer.weights[tap * layer.inputs * layer.outputs], run.data(),
                        {sums.run_cells(), layer.inputs, layer.outputs});
        }
    }
}

void rectify(const Plane& sums, Plane& rectified) {
    rectified.resize(sums.frames(), sums.rows(), sums.channels());
    for (int frame = 0; frame < sums.run_count(); ++frame) {
        const std::span<const float> run = sums.run(frame);
        std::transform(run.data(), run.data() + run.size(), rectified.at(frame),
                       [](float sum) { return sum > 0 ? sum : 0; });
    }
}

Plane run(const Network& network, Plane input) {
    Plane sums;
    for (const Layer& layer : network) {
        if (&layer != &network.front()) rectify(sums, input);
        apply(layer, input, sums);
    }
    return sums;
}

std::string packed(const Network& network) {
    std::string bytes;
    for (const Layer& layer : network) {
        for (int output = 0; output < layer.outputs; ++output) {
            float scale = 1e-9F;
            for (std::size_t i = output; i < layer.weights.size(); i += layer.outputs)
                scale = std::max(scale, std::abs(layer.weights[i]) / 127);
            for (const float value : {scale, layer.biases[output]})
                bytes.append(std::bit_cast<FloatBytes>(value).data(), sizeof value);
            for (std::size_t i = output; i < layer.weights.size(); i += layer.outputs)
                bytes.push_back(static_cast<char>(std::lround(layer.weights[i] / scale)));
        }
    }
    return bytes;
}

void unpack(std::string_view& bytes, Network& network) {
    for (Layer& layer : network) {
        for (int output = 0; output < layer.outputs; ++output) {
            const float scale = take_float(bytes);
            layer.biases[output] = take_float(bytes);
            assert(bytes.size() >= layer.weights.size() / layer.outputs);
            for (std::size_t i = output; i < layer.weights.size(); i += layer.outputs, bytes.remove_prefix(1))
                layer.weights[i] = scale * static_cast<float>(static_cast<signed char>(bytes.front()));
        }
    }
}

}  // namespace sledsong::hearing
