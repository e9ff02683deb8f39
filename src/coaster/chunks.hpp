#pragma once

#include <map>
#include <span>

#include "coaster/world.hpp"

namespace sledsong::coaster {

/// Sorts small shapes into chunks by where they are.
class Chunker {
public:
    explicit Chunker(double cell_size) : cell_size_(cell_size) {}

    /// The mesh for a shape at this point. It is good until the next call.
    Mesh& near(Vec3 point);

    std::vector<Mesh> finish();

private:
    double cell_size_;
    std::map<std::array<double, 3>, std::size_t> open_chunks_;  ///< By cell.
    std::vector<Mesh> chunks_;
};

/// Lists the chunks that reach into the sight of the view's camera, nearest first.
void list_chunks_in_sight(std::span<const Mesh> chunks, double aspect, View& view);

}  // namespace sledsong::coaster
