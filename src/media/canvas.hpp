#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "coaster/world.hpp"
#include "scene/draw_list.hpp"
#include "sledsong/result.hpp"

namespace sledsong::media {

/// Draws 3D worlds with OpenGL, and needs neither a GPU nor a display. It is for one thread.
class Canvas {
public:
    static Result<Canvas> of_size(scene::Size size);

    Canvas(Canvas&& other) noexcept;
    Canvas& operator=(Canvas&& other) noexcept;
    ~Canvas();

    scene::Size size() const;
    double aspect() const { return static_cast<double>(size().width_px) / size().height_px; }

    /// Fills `pixels`, each 0x..RRGGBB, row by row from the top.
    [[nodiscard]] std::optional<Error> draw(const coaster::World& world, const coaster::View& view,
                                            std::span<std::uint32_t> pixels);

private:
    struct State;
    explicit Canvas(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace sledsong::media
