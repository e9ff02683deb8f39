#pragma once

#include "coaster/design/design.hpp"
#include "coaster/vehicle.hpp"

namespace sledsong::coaster {

/// A design, measured along its rails. They run on straight beyond each end. The design must outlive it.
class Rails {
public:
    /// Of the track before the train's nose at the start, and after it at the end.
    static constexpr double station_m = 24;

    explicit Rails(const Design& design);

    double length_m() const { return alongs_m_.back(); }
    double along_m_at(double seconds) const { return value_at(alongs_m_, seconds * Design::samples_per_second); }
    double seconds_at(double along_m) const;
    Axes axes_at(double along_m) const;
    const Design& design() const { return *design_; }

private:
    const Design* design_;
    std::vector<double> alongs_m_;  ///< For each sample.
};

/// Its middle, where the train's nose strikes its chime.
inline constexpr double chime_height_m = 0.95;
inline double radius_m_of(const Gate& gate) { return 1.55 + 0.6 * gate.strength; }

/// The track with its gates and supports. The chunks refer to the rails, the obstacles and the country.
void lay_rails(std::vector<Chunk>& chunks, const Rails& rails, const Obstacles& obstacles, const Country& country);

/// From the nose to the first rider's eyes.
inline constexpr double front_seat_m = 4.3;

/// Where a car is, whose middle is so far along.
Axes car_at(const Rails& rails, double along_m);

/// `from_seat` leaves out the first rider's body.
void add_train(Mesh& mesh, const Rails& rails, double seconds, const theme::Palette& palette, const scene::Look& look,
               bool from_seat);

}  // namespace sledsong::coaster
