#pragma once

#include <span>
#include <vector>

namespace sledsong::hearing {

/// A fast Fourier transform of real samples. A library's takes its sines from the system, whose last bits differ.
class Fourier {
public:
    /// A power of two, of at least 4.
    explicit Fourier(int sample_count);

    /// Fills in one for each of the first half of the bins.
    void find_amplitudes(std::span<const float> samples, std::span<float> amplitudes);

private:
    void transform();

    std::vector<int> reversed_;  ///< Each place with its bits in the other order.
    /// For each length of butterfly, from that place on. The last are for parting the even samples from the odd.
    std::vector<float> cosines_;
    std::vector<float> sines_;
    std::vector<float> real_;
    std::vector<float> imaginary_;
};

}  // namespace sledsong::hearing
