#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>

namespace sledsong::listen {

/// What is known of one candidate, as numbers of about -1 to 1.
class Features {
public:
    static constexpr int most = 88;

    void add(double value) {
        assert(count_ < most);
        values_[count_++] = static_cast<float>(value);
    }

    /// For a quantity without bounds: `half` of it gives 0.5.
    void add(double value, double half) { add(value / (std::abs(value) + half)); }

    int count() const { return count_; }
    float operator[](int index) const { return values_[index]; }

private:
    std::array<float, most> values_{};
    int count_ = 0;
};

/// One hidden layer of rectified sums.
struct Network {
    static constexpr int width = 16;
    using Layer = std::array<float, width>;

    Layer biases{};
    Layer outputs{};
    float output_bias = 0;
    std::array<Layer, Features::most> inputs{};  ///< By feature.

    Layer hidden(const Features& features) const {
        Layer sums = biases;
        for (int i = 0; i < features.count(); ++i) {
            for (int unit = 0; unit < width; ++unit) sums[unit] += inputs[i][unit] * features[i];
        }
        for (float& sum : sums) sum = std::max(sum, 0.0F);
        return sums;
    }

    /// The log of the odds that the note is the tune's.
    float odds(const Layer& layer) const {
        float sum = output_bias;
        for (int unit = 0; unit < width; ++unit) sum += outputs[unit] * layer[unit];
        return sum;
    }

    /// From 0 to 1, by a curve like the logistic that needs no exponential.
    double belief(const Features& features) const {
        const double x = odds(hidden(features));
        return 0.5 + 0.5 * x / std::sqrt(x * x + 3);
    }
};

}  // namespace sledsong::listen
