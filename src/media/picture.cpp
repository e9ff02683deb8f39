#include "media/picture.hpp"

#include <algorithm>

#include "media/paint.hpp"

namespace sledsong::media {
namespace {

Error drawing_error(cairo_status_t status) {
    return {std::string("cannot draw the picture: ") + cairo_status_to_string(status), Error::Kind::failed};
}

cairo_status_t append_to_string(void* text, const unsigned char* bytes, unsigned count) {
    static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), count);
    return CAIRO_STATUS_SUCCESS;
}

std::optional<Error> paint_on(std::span<std::uint32_t> pixels, const scene::DrawList& list, const Images& images,
                              bool has_alpha) {
    const cairo_status_t status = paint(list, images, surface_on(pixels, list.size, has_alpha).get());
    return status == CAIRO_STATUS_SUCCESS ? std::nullopt : std::optional(drawing_error(status));
}

}  // namespace

std::optional<Error> rasterise(const scene::DrawList& list, std::span<std::uint32_t> pixels, const Images& images) {
    const bool has_alpha = list.background.alpha < 255;
    if (has_alpha) std::ranges::fill(pixels, 0);
    return paint_on(pixels, list, images, has_alpha);
}

std::optional<Error> lay_over(const scene::DrawList& list, std::span<std::uint32_t> pixels) {
    return paint_on(pixels, list, {}, false);
}

Result<std::string> png_of(const scene::DrawList& list, const Images& images) {
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(list.size.width_px) * list.size.height_px);
    if (const auto fault = rasterise(list, pixels, images)) return *fault;
    return png_of(pixels, list.size, list.background.alpha < 255);
}

Result<std::string> png_of(std::span<const std::uint32_t> pixels, scene::Size size, bool has_alpha) {
    std::string bytes;
    const Surface surface = surface_on(pixels, size, has_alpha);
    if (const cairo_status_t status = cairo_surface_write_to_png_stream(surface.get(), append_to_string, &bytes)) {
        return drawing_error(status);
    }
    return bytes;
}

}  // namespace sledsong::media
