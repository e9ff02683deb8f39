#include "media/canvas.hpp"

#include <fmt/core.h>
#include <libyuv/convert_argb.h>
#include <libyuv/scale_argb.h>

#include <cassert>

#include "media/graphics.hpp"
#include "media/smoothing.hpp"
#include "media/world_painter.hpp"

namespace sledsong::media {
namespace {

/// A larger picture gets one sample a pixel, or it would take gigabytes.
constexpr int most_smoothed_pixels = 4096 * 2304;

/// 0 if it cannot be had.
GLuint framebuffer_of(scene::Size size, int samples, bool has_depth) {
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    for (const auto& [place, format] :
         {std::pair(GL_COLOR_ATTACHMENT0, GL_RGBA8), {GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24}}) {
        if (place == GL_DEPTH_ATTACHMENT && !has_depth) continue;
        GLuint buffer = 0;
        glGenRenderbuffers(1, &buffer);
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width_px, size.height_px);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, place, GL_RENDERBUFFER, buffer);
    }
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE ? framebuffer : 0;
}

}  // namespace

struct Canvas::State {
    Graphics graphics;
    const coaster::World* world = nullptr;
    scene::Size size;
    Quality quality = Quality::usual;
    scene::Size drawn_size;
    std::optional<WorldPainter> painter;
    GLuint painted = 0;
    GLuint read = 0;  ///< The same, unless it has several samples a pixel.
    std::vector<std::uint32_t> rows;
};

Canvas::Canvas(std::unique_ptr<State> state) : state_(std::move(state)) {}
Canvas::Canvas(Canvas&& other) noexcept = default;
Canvas& Canvas::operator=(Canvas&& other) noexcept = default;
Canvas::~Canvas() = default;

const coaster::World& Canvas::world() const { return *state_->world; }
scene::Size Canvas::size() const { return state_->size; }

coaster::Framing Canvas::framing() const {
    return {.aspect = 1.0 * size().width_px / size().height_px,
            .height_px = 1.0 * state_->drawn_size.height_px,
            .draft = state_->quality == Quality::draft};
}

Result<Canvas> Canvas::of(const coaster::World& world, scene::Size size, Quality quality) {
    Result<Graphics> graphics = Graphics::open();
    if (!graphics) return graphics.error();
    const scene::Size drawn =
        quality == Quality::draft ? scene::Size{(size.width_px + 1) / 2, (size.height_px + 1) / 2} : size;
    auto state = std::make_unique<State>(State{*std::move(graphics), &world, size, quality, drawn});
    const bool smooth = (quality == Quality::fine || (quality == Quality::usual && Graphics::is_on_gpu())) &&
                        size.width_px * size.height_px <= most_smoothed_pixels;
    const bool used = state->graphics.use([&] {
        state->painted = framebuffer_of(drawn, smooth ? 4 : 0, true);
        state->read = smooth ? framebuffer_of(drawn, 0, false) : state->painted;
        state->painter.emplace();
    });
    if (!used || state->painted == 0 || state->read == 0)
        return Error{fmt::format("OpenGL cannot make a picture of {}x{}", size.width_px, size.height_px),
                     Error::Kind::failed};
    state->rows.resize(static_cast<std::size_t>(drawn.width_px) * drawn.height_px);
    return Canvas(std::move(state));
}

std::optional<Error> Canvas::draw(const coaster::View& view, std::span<std::uint32_t> pixels) {
    State& state = *state_;
    const int width = state.drawn_size.width_px;
    const int height = state.drawn_size.height_px;
    assert(pixels.size() == static_cast<std::size_t>(state.size.width_px) * state.size.height_px);
    GLenum fault = GL_NO_ERROR;
    const bool used = state.graphics.use([&] {
        state.painter->paint(*state.world, view, state.painted, state.drawn_size);
        if (state.read != state.painted) {
            glBindFramebuffer(GL_DRAW_FRAMEBUFFER, state.read);
            glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
            glBindFramebuffer(GL_READ_FRAMEBUFFER, state.read);
        }
        glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, state.rows.data());
        fault = glGetError();
    });
    if (!used) return Error{"OpenGL has lost its picture", Error::Kind::failed};
    if (fault != GL_NO_ERROR)
        return Error{fmt::format("cannot draw the picture: OpenGL error {:#x}", fault), Error::Kind::failed};
    auto* const rows = reinterpret_cast<std::uint8_t*>(state.rows.data());
    auto* const bytes = reinterpret_cast<std::uint8_t*>(pixels.data());
    libyuv::ABGRToARGB(rows, 4 * width, rows, 4 * width, width, height);
    // OpenGL's first row is the lowest.
    libyuv::ARGBScale(rows, 4 * width, width, -height, bytes, 4 * state.size.width_px, state.size.width_px,
                      state.size.height_px, libyuv::kFilterBilinear);
    if (state.quality != Quality::draft && state.read == state.painted) {
        std::ranges::copy(pixels, state.rows.begin());
        smooth_edges(state.rows, state.size, pixels);
    }
    return std::nullopt;
}

}  // namespace sledsong::media
