#pragma once

#include "coaster/country/country.hpp"

namespace sledsong::coaster {

/// A square of land, measured at the corners of its cells.
class Patch {
public:
    Patch(const Landscape& landscape, const Box& square);

    int cells() const { return cells_; }
    double cell_m() const { return cell_m_; }
    const Survey& survey() const { return survey_; }

    /// From -1 to `cells() + 1`.
    const Ground& at(int column, int row) const { return grounds_[(row + 1) * (cells_ + 3) + column + 1]; }
    Vec3 normal_at(int column, int row) const;

    /// Its own in the world, whichever patch is asked.
    math::Random chances_at(int column, int row) const;

private:
    int cells_;
    double cell_m_;
    Vec2 corner_;
    Survey survey_;
    std::vector<Ground> grounds_;
};

void add_ground(Mesh& mesh, const Patch& patch, const Paints& paints);

/// Trees, boulders, crystals and houses.
void add_growth(Mesh& mesh, const Patch& patch, const Country& country, const Paints& paints);

/// Towers and clouds, which are seen from afar.
void add_landmarks(Mesh& mesh, const Patch& patch, const Country& country, const Paints& paints);

/// A cluster of them, which the bass lights.
void add_crystals(Mesh& mesh, Vec3 foot, Vec3 out, double size_m, Colour colour, math::Random& random);

}  // namespace sledsong::coaster
