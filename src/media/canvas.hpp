#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "coaster/world.hpp"
#include "scene/draw_list.hpp"
#include "sledsong/result.hpp"

namespace sledsong::media {

/// A draft is drawn at half the size, with no shadows and fewer trees. A fine picture has four samples a pixel, as the
/// usual one has on a GPU.
enum class Quality { draft, usual, fine };
inline constexpr auto quality_names = std::to_array<std::string_view>({"draft", "usual", "fine"});

/// Draws a 3D world with OpenGL, and needs neither a GPU nor a display. It is for one thread.
class Canvas {
public:
    /// The world must outlive it.
    static Result<Canvas> of(const coaster::World& world, scene::Size size, Quality quality = Quality::usual);

    Canvas(Canvas&& other) noexcept;
    Canvas& operator=(Canvas&& other) noexcept;
    ~Canvas();

    const coaster::World& world() const;
    scene::Size size() const;
    coaster::Framing framing() const;

    /// Fills `pixels`, each 0x..RRGGBB, row by row from the top.
    [[nodiscard]] std::optional<Error> draw(const coaster::View& view, std::span<std::uint32_t> pixels);

private:
    struct State;
    explicit Canvas(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace sledsong::media
