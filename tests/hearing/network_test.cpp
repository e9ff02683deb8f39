#include "hearing/network.hpp"

#include <gtest/gtest.h>

#include <complex>

#include "hearing/ear.hpp"
#include "hearing/fourier.hpp"
#include "hearing/product.hpp"
#include "math/random.hpp"
#include "math/trig.hpp"

namespace sledsong::hearing {
namespace {

std::vector<float> noise(std::size_t count, std::uint64_t seed) {
    math::Random random(seed);
    std::vector<float> values(count);
    for (float& value : values) value = static_cast<float>(random.wobble());
    return values;
}

TEST(Fourier, AgreesWithTheDefinition) {
    for (const int count : {4, 64, 256}) {
        const std::vector<float> samples = noise(count, 1);
        std::vector<float> amplitudes(count / 2);
        Fourier(count).find_amplitudes(samples, amplitudes);
        for (int bin = 0; bin < count / 2; ++bin) {
            std::complex<double> sum;
            for (int i = 0; i < count; ++i)
                sum += double{samples[i]} * std::polar(1.0, math::full_turn * bin * i / count);
            EXPECT_NEAR(amplitudes[bin], std::abs(sum), 1e-4);
        }
    }
}

TEST(Product, HasTheBitsOfPlainLoops) {
    constexpr ProductSize size{8, 5, 32};
    const std::vector<float> left = noise(200, 1);
    const std::vector<float> right = noise(size.inner * size.columns, 2);
    std::vector<float> sums = noise(size.rows * size.columns, 3);
    std::vector<float> expected = sums;
    for (int i = 0; i < std::ssize(expected); ++i) {
        for (int k = 0; k < size.inner; ++k)
            expected[i] += left[i / size.columns * 3 + k * 30] * right[k * size.columns + i % size.columns];
    }
    add_product({left.data(), 3, 30}, right.data(), sums.data(), size);
    EXPECT_EQ(sums, expected);
}

TEST(Network, TapsFindZerosBeyondTheEdges) {
    Layer layer{.taps = {{-1, 0}, {0, 2}, {.kind = Tap::above}},
                .inputs = 1,
                .outputs = 16,
                .rows = 4,
                .weights = std::vector<float>(48),
                .biases = std::vector<float>(16)};
    for (int tap = 0; tap < 3; ++tap) layer.weights[17 * tap] = 1;
    Plane input(2, 4, 1);
    std::ranges::copy(std::array{1.0F, 2.0F, 3.0F, 4.0F}, input.at(0));
    const Plane sums = run({layer}, input);
    EXPECT_EQ(sums.at(0, 3)[0], 0);
    EXPECT_EQ(sums.at(1, 3)[0], 4);
    EXPECT_EQ(sums.at(0, 1)[1], 4);
    EXPECT_EQ(sums.at(0, 2)[1], 0);
    EXPECT_GT(sums.at(0, 2)[2], 0);
    EXPECT_EQ(sums.at(0, 3)[2], 0);
}

TEST(Network, IsPackedToAHundredthOfItsGreatestWeight) {
    Ear ear = blank_ear();
    ear.events.back().weights = noise(ear.events.back().weights.size(), 1);
    ear.events.back().biases = noise(ear.events.back().biases.size(), 2);
    const Layer read = ear_from(packed(ear.tones) + packed(ear.events)).events.back();
    EXPECT_EQ(read.biases, ear.events.back().biases);
    for (std::size_t i = 0; i < read.weights.size(); ++i)
        EXPECT_NEAR(read.weights[i], ear.events.back().weights[i], 0.01);
}

}  // namespace
}  // namespace sledsong::hearing
