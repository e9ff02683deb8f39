#include "coaster/chunks.hpp"

#include <algorithm>

#include "coaster/cameras.hpp"
#include "coaster/shapes.hpp"

namespace sledsong::coaster {

Mesh& Chunker::near(Vec3 point) {
    constexpr std::size_t most_triangles = 4000;
    const std::array cell{std::floor(point.x / cell_size_), std::floor(point.y / cell_size_),
                          std::floor(point.z / cell_size_ + 0.5)};
    const auto [open, is_new] = open_chunks_.try_emplace(cell);
    if (is_new || chunks_[open->second].indices.size() >= 3 * most_triangles) {
        open->second = chunks_.size();
        chunks_.emplace_back().origin = Vec3{cell[0] + 0.5, cell[1] + 0.5, cell[2]} * cell_size_;
    }
    return chunks_[open->second];
}

std::vector<Mesh> Chunker::finish() {
    for (Mesh& chunk : chunks_) {
        finish_mesh(chunk);
        chunk.positions.shrink_to_fit();
        chunk.colours.shrink_to_fit();
        chunk.indices.shrink_to_fit();
    }
    open_chunks_.clear();
    return std::move(chunks_);
}

void list_chunks_in_sight(std::span<const Mesh> chunks, double aspect, View& view) {
    const Sight sight(view.camera, aspect);
    view.chunks.clear();
    for (std::uint32_t i = 0; i < chunks.size(); ++i) {
        if (sight.reaches(chunks[i].origin, chunks[i].radius)) view.chunks.push_back(i);
    }
    std::ranges::sort(view.chunks, {}, [&](std::uint32_t i) {
        return std::pair(dot(chunks[i].origin - view.camera.position, view.camera.forward), i);
    });
}

}  // namespace sledsong::coaster
