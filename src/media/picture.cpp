#include "media/picture.hpp"

#include <cairo-svg.h>

#include <cassert>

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

Surface surface_on(std::span<std::uint32_t> pixels, scene::Size size) {
    const auto [width, height] = size;
    assert(pixels.size() == static_cast<std::size_t>(width) * height);
    return Surface(cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(pixels.data()),
                                                       CAIRO_FORMAT_RGB24, width, height, 4 * width));
}

}  // namespace

std::optional<Error> rasterise(const scene::DrawList& list, std::span<std::uint32_t> pixels) {
    if (const cairo_status_t status = paint(list, surface_on(pixels, list.size).get())) return drawing_error(status);
    return std::nullopt;
}

Result<std::string> png_of(const scene::DrawList& list) {
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(list.size.width_px) * list.size.height_px);
    if (const auto fault = rasterise(list, pixels)) return *fault;
    return png_of(pixels, list.size);
}

Result<std::string> png_of(std::span<std::uint32_t> pixels, scene::Size size) {
    std::string bytes;
    const Surface surface = surface_on(pixels, size);
    if (const cairo_status_t status = cairo_surface_write_to_png_stream(surface.get(), append_to_string, &bytes)) {
        return drawing_error(status);
    }
    return bytes;
}

Result<std::string> svg_of(const scene::DrawList& list) {
    std::string bytes;
    const Surface surface(
        cairo_svg_surface_create_for_stream(append_to_string, &bytes, list.size.width_px, list.size.height_px));
    cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PX);
    if (const cairo_status_t status = paint(list, surface.get())) return drawing_error(status);
    cairo_surface_finish(surface.get());
    if (const cairo_status_t status = cairo_surface_status(surface.get())) return drawing_error(status);
    return bytes;
}

}  // namespace sledsong::media
