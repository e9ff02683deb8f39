#include "media/canvas.hpp"

#include <fmt/core.h>
#include <libyuv/convert_argb.h>
#include <libyuv/scale_argb.h>

#include <cassert>

#include "media/graphics.hpp"
#include "media/world_painter.hpp"

namespace sledsong::media {
namespace {

/// A larger picture gets one sample a pixel, or it would take gigabytes.
constexpr int most_smoothed_pixels = 4096 * 2304;

bool make_framebuffer(scene::Size size) {
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    for (const auto& [place, format] :
         {std::pair(GL_COLOR_ATTACHMENT0, GL_RGBA8), {GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24}}) {
        GLuint buffer = 0;
        glGenRenderbuffers(1, &buffer);
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorage(GL_RENDERBUFFER, format, size.width_px, size.height_px);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, place, GL_RENDERBUFFER, buffer);
    }
    glViewport(0, 0, size.width_px, size.height_px);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

}  // namespace

struct Canvas::State {
    Graphics graphics;
    WorldPainter painter;
    scene::Size size;
    scene::Size sampled_size;
    std::vector<std::uint8_t> samples;
};

Canvas::Canvas(std::unique_ptr<State> state) : state_(std::move(state)) {}
Canvas::Canvas(Canvas&& other) noexcept = default;
Canvas& Canvas::operator=(Canvas&& other) noexcept = default;
Canvas::~Canvas() = default;

scene::Size Canvas::size() const { return state_->size; }

Result<Canvas> Canvas::of_size(scene::Size size) {
    Result<Graphics> graphics = Graphics::open();
    if (!graphics) return graphics.error();
    const int scale = size.width_px * size.height_px <= most_smoothed_pixels ? 2 : 1;
    const scene::Size sampled{scale * size.width_px, scale * size.height_px};
    std::optional<WorldPainter> painter;
    const bool used = graphics->use([&] {
        if (make_framebuffer(sampled)) painter.emplace();
    });
    if (!used || !painter)
        return Error{fmt::format("OpenGL cannot make a picture of {}x{}", size.width_px, size.height_px),
                     Error::Kind::failed};
    return Canvas(std::make_unique<State>(
        State{*std::move(graphics), *painter, size, sampled,
              std::vector<std::uint8_t>(std::size_t{4} * sampled.width_px * sampled.height_px)}));
}

std::optional<Error> Canvas::draw(const coaster::World& world, const coaster::View& view,
                                  std::span<std::uint32_t> pixels) {
    const auto [width, height] = state_->size;
    const scene::Size sampled = state_->sampled_size;
    assert(pixels.size() == static_cast<std::size_t>(width) * height);
    GLenum fault = GL_NO_ERROR;
    const bool used = state_->graphics.use([&] {
        state_->painter.paint(world, view, aspect());
        glReadPixels(0, 0, sampled.width_px, sampled.height_px, GL_RGBA, GL_UNSIGNED_BYTE, state_->samples.data());
        fault = glGetError();
    });
    if (!used) return Error{"OpenGL has lost its picture", Error::Kind::failed};
    if (fault != GL_NO_ERROR)
        return Error{fmt::format("cannot draw the picture: OpenGL error {:#x}", fault), Error::Kind::failed};
    auto* const bytes = reinterpret_cast<std::uint8_t*>(pixels.data());
    libyuv::ARGBScale(state_->samples.data(), 4 * sampled.width_px, sampled.width_px, sampled.height_px, bytes,
                      4 * width, width, height, libyuv::kFilterBox);
    libyuv::ABGRToARGB(bytes, 4 * width, bytes, 4 * width, width, height);
    return std::nullopt;
}

}  // namespace sledsong::media
