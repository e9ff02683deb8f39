#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "physics/grid.hpp"
#include "physics/rider.hpp"

namespace sledsong::physics {

/// One rider on a whole track. It allocates only when it is made. The grid must outlive it.
class SingleRide {
public:
    SingleRide(const Grid& grid, const Rider& rider);

    void advance();

    const Rider& rider() const { return rider_; }

    /// The lines that he touched in the last frame, once each, as the grid knows them.
    std::span<const std::uint32_t> touched() const { return touched_; }

private:
    /// The lines around a cell, kept because he stays in the same few cells for many rounds.
    struct Neighbourhood {
        std::optional<Cell> cell;
        std::vector<std::uint32_t> lines;
    };

    const std::vector<std::uint32_t>& lines_around(Cell cell);

    const Grid* grid_;
    Rider rider_;
    std::array<Neighbourhood, 16> neighbourhoods_;
    std::vector<std::uint32_t> touched_;
    std::vector<bool> is_touched_;
};

}  // namespace sledsong::physics
