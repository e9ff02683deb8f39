#include "media/canvas.hpp"

#include <fmt/core.h>
#include <libyuv/scale_argb.h>

#include <algorithm>
#include <cassert>
#include <cmath>

#include "coaster/axes.hpp"
#include "media/mesa.hpp"

namespace sledsong::media {
namespace {

/// A larger picture gets one sample a pixel, or it would take gigabytes.
constexpr int most_smoothed_pixels = 4096 * 2304;

/// The far stars keep the depths beyond this, which saves clearing the buffer after them.
constexpr double stars_depth = 0.9;

void project(const Mesa& gl, double field_of_view, double aspect, double nearest, double furthest) {
    const double half_height = nearest * std::tan(field_of_view / 2) / std::min(aspect, 1.0);
    gl.matrix_mode(GL_PROJECTION);
    gl.load_identity();
    gl.frustum(-half_height * aspect, half_height * aspect, -half_height, half_height, nearest, furthest);
    gl.matrix_mode(GL_MODELVIEW);
}

/// `offset` leads from the camera to the mesh's origin. It is found in doubles, so that a long track does not jitter.
void draw_mesh(const Mesa& gl, const coaster::Mesh& mesh, const coaster::Axes& camera, Vec3 offset) {
    if (mesh.indices.empty()) return;
    const Vec3 right = camera.right();
    const Vec3 up = camera.up;
    const Vec3 back = -camera.forward;
    const std::array<std::array<double, 4>, 4> columns{{{right.x, up.x, back.x, 0},
                                                        {right.y, up.y, back.y, 0},
                                                        {right.z, up.z, back.z, 0},
                                                        {dot(right, offset), dot(up, offset), dot(back, offset), 1}}};
    gl.load_matrix(columns.front().data());
    gl.vertex_pointer(3, GL_FLOAT, 0, mesh.positions.data());
    gl.colour_pointer(4, GL_UNSIGNED_BYTE, 0, mesh.colours.data());
    gl.draw_elements(GL_TRIANGLES, static_cast<GLsizei>(mesh.indices.size()), GL_UNSIGNED_INT, mesh.indices.data());
}

void draw_view(const Mesa& gl, const coaster::World& world, const coaster::View& view, double aspect) {
    const coaster::Camera& camera = view.camera;
    const coaster::Axes axes = coaster::axes_along(camera.position, camera.forward, camera.up);
    const auto draw = [&](const coaster::Mesh& mesh) { draw_mesh(gl, mesh, axes, mesh.origin - camera.position); };
    std::array<float, 4> sky{};
    std::ranges::transform(world.sky_colour(), sky.begin(), [](float level) { return level / 255; });

    gl.disable(GL_BLEND);
    gl.disable(GL_FOG);
    gl.depth_mask(GL_TRUE);
    gl.clear_colour(sky[0], sky[1], sky[2], 1);
    gl.clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    if (const coaster::Mesh& stars = world.far_stars(); !stars.indices.empty()) {
        gl.depth_range(stars_depth, 1);
        project(gl, camera.field_of_view, aspect, stars.radius / 100, 2 * stars.radius);
        draw_mesh(gl, stars, axes, {});
    }

    gl.depth_range(0, stars_depth);
    project(gl, camera.field_of_view, aspect, camera.nearest, camera.furthest);
    if (camera.fog_from < camera.furthest) gl.enable(GL_FOG);
    gl.fog(GL_FOG_MODE, GL_LINEAR);
    gl.fog(GL_FOG_START, static_cast<float>(camera.fog_from));
    gl.fog(GL_FOG_END, static_cast<float>(camera.furthest));
    gl.fog_vector(GL_FOG_COLOR, sky.data());
    for (const std::uint32_t chunk : view.chunks) draw(world.chunks()[chunk]);
    draw(view.solid);

    // Light that is added fades into nothing, whatever the sky's colour.
    constexpr std::array<float, 4> black{};
    gl.fog_vector(GL_FOG_COLOR, black.data());
    gl.enable(GL_BLEND);
    gl.blend_func(GL_SRC_ALPHA, GL_ONE);
    gl.depth_mask(GL_FALSE);
    draw(view.glow);
}

}  // namespace

struct Canvas::State {
    const Mesa& gl;
    scene::Size size;
    scene::Size sampled_size;
    std::vector<std::uint32_t> samples;
    std::unique_ptr<osmesa_context, decltype(&OSMesaDestroyContext)> context;

    bool make_current() {
        return context && gl.make_current(context.get(), samples.data(), GL_UNSIGNED_BYTE, sampled_size.width_px,
                                          sampled_size.height_px) == GL_TRUE;
    }
};

Canvas::Canvas(std::unique_ptr<State> state) : state_(std::move(state)) {}
Canvas::Canvas(Canvas&& other) noexcept = default;
Canvas& Canvas::operator=(Canvas&& other) noexcept = default;
Canvas::~Canvas() = default;

scene::Size Canvas::size() const { return state_->size; }

Result<Canvas> Canvas::of_size(scene::Size size) {
    const Result<Mesa>& mesa = load_mesa();
    if (!mesa) return mesa.error();
    const Mesa& gl = *mesa;
    const int scale = size.width_px * size.height_px <= most_smoothed_pixels ? 2 : 1;
    const scene::Size sampled{scale * size.width_px, scale * size.height_px};
    constexpr int depth_bits = 24;
    auto state = std::make_unique<State>(
        State{gl,
              size,
              sampled,
              std::vector<std::uint32_t>(static_cast<std::size_t>(sampled.width_px) * sampled.height_px),
              {gl.create_context(OSMESA_BGRA, depth_bits, 0, 0, nullptr), gl.destroy_context}});
    if (!state->make_current()) {
        return Error{fmt::format("OpenGL cannot make a picture of {}x{}", size.width_px, size.height_px),
                     Error::Kind::failed};
    }
    gl.pixel_store(OSMESA_Y_UP, 0);
    gl.viewport(0, 0, sampled.width_px, sampled.height_px);
    gl.enable(GL_DEPTH_TEST);
    gl.depth_func(GL_LEQUAL);
    gl.enable_client_state(GL_VERTEX_ARRAY);
    gl.enable_client_state(GL_COLOR_ARRAY);
    return Canvas(std::move(state));
}

std::optional<Error> Canvas::draw(const coaster::World& world, const coaster::View& view,
                                  std::span<std::uint32_t> pixels) {
    const Mesa& gl = state_->gl;
    const auto [width, height] = state_->size;
    const scene::Size sampled = state_->sampled_size;
    assert(pixels.size() == static_cast<std::size_t>(width) * height);
    if (!state_->make_current()) return Error{"OpenGL has lost its picture", Error::Kind::failed};
    draw_view(gl, world, view, aspect());
    gl.finish();
    if (const GLenum fault = gl.get_error()) {
        return Error{fmt::format("cannot draw the picture: OpenGL error {:#x}", fault), Error::Kind::failed};
    }
    libyuv::ARGBScale(reinterpret_cast<const std::uint8_t*>(state_->samples.data()), 4 * sampled.width_px,
                      sampled.width_px, sampled.height_px, reinterpret_cast<std::uint8_t*>(pixels.data()), 4 * width,
                      width, height, libyuv::kFilterBox);
    return std::nullopt;
}

}  // namespace sledsong::media
