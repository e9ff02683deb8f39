#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "hearing/plane.hpp"

namespace sledsong::hearing {

/// Where a cell looks in the layer before, from its own place.
struct Tap {
    enum Kind : std::uint8_t { cell, above, below };

    int frames = 0;
    int rows = 0;
    Kind kind = cell;  ///< The others take all the rows that way in its own frame, the nearest most.
};

/// A convolution of the rectified sums of the layer before, or of the input.
struct Layer {
    std::vector<Tap> taps;
    int inputs = 0;
    int outputs = 0;
    int rows = 0;
    bool adds = false;           ///< To the sums of the layer before, rather than starting afresh.
    std::vector<float> weights;  ///< By tap, input and output.
    std::vector<float> biases;
};

using Network = std::vector<Layer>;

/// How many frames either way can bear on a frame's result.
int reach_of(const Network& network);

/// What a tap reads in one run of a plane. `spare` holds it if it has to be worked out.
const float* tapped(const Plane& plane, int frame, Tap tap, std::vector<float>& spare);

/// `sums` comes with those of the layer before, and leaves with its own.
void apply(const Layer& layer, const Plane& input, Plane& sums);

void rectify(const Plane& sums, Plane& rectified);

/// The last layer's sums, which are logarithms of odds.
Plane run(const Network& network, Plane input);

/// A byte for each weight, and a scale and a bias for each output.
std::string packed(const Network& network);

/// Fills in a network of the right shape, and takes its bytes off the front.
void unpack(std::string_view& bytes, Network& network);

}  // namespace sledsong::hearing
