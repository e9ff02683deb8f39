#include "media/world_painter.hpp"

#include <algorithm>
#include <cmath>

#include "coaster/axes.hpp"
#include "shaders.inc"

namespace sledsong::media {
namespace {

void attach(GLuint program, GLenum kind, const char* source) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

auto floats(auto... numbers) { return std::array{static_cast<float>(numbers)...}; }

}  // namespace

WorldPainter::WorldPainter() {
    attach(program_, GL_VERTEX_SHADER, mesh_vert);
    attach(program_, GL_FRAGMENT_SHADER, mesh_frag);
    glLinkProgram(program_);
    glUseProgram(program_);
    offset_uniform_ = uniform("offset");
    for (const GLuint attribute : {0, 1}) glEnableVertexAttribArray(attribute);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE);
}

void WorldPainter::draw(const coaster::Mesh& mesh, Vec3 offset) const {
    if (mesh.indices.empty()) return;
    glUniform3fv(offset_uniform_, 1, floats(offset.x, offset.y, offset.z).data());
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, mesh.positions.data());
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, 0, mesh.colours.data());
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(mesh.indices.size()), GL_UNSIGNED_INT, mesh.indices.data());
}

void WorldPainter::paint(const coaster::World& world, const coaster::View& view, double aspect) const {
    const coaster::Camera& camera = view.camera;
    const coaster::Axes axes = coaster::axes_along(camera.position, camera.forward, camera.up);
    const Vec3 right = axes.right();
    glUniformMatrix3fv(uniform("axes"), 1, GL_FALSE,
                       floats(right.x, right.y, right.z, axes.up.x, axes.up.y, axes.up.z, axes.forward.x,
                              axes.forward.y, axes.forward.z)
                           .data());
    const double scale = std::min(aspect, 1.0) / std::tan(camera.field_of_view / 2);
    const auto [red, green, blue] = world.sky_colour();
    const auto sky = floats(red / 255.0, green / 255.0, blue / 255.0);

    glDisable(GL_BLEND);
    glDisable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glClearColor(sky[0], sky[1], sky[2], 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    // With no depth the stars are never clipped, however far.
    glUniform4fv(uniform("lens"), 1, floats(scale / aspect, -scale, 0, 0).data());
    glUniform2f(uniform("fog"), 0, 0);
    draw(world.far_stars(), {});

    const double range = camera.furthest - camera.nearest;
    glEnable(GL_DEPTH_TEST);
    glUniform4fv(uniform("lens"), 1,
                 floats(scale / aspect, -scale, (camera.furthest + camera.nearest) / range,
                        -2 * camera.furthest * camera.nearest / range)
                     .data());
    glUniform2fv(uniform("fog"), 1,
                 floats(camera.fog_from, 1 / std::max(camera.furthest - camera.fog_from, 1e-6)).data());
    glUniform3fv(uniform("fog_colour"), 1, sky.data());
    for (const std::uint32_t chunk : view.chunks)
        draw(world.chunks()[chunk], world.chunks()[chunk].origin - camera.position);
    draw(view.solid, view.solid.origin - camera.position);

    // Light that is added fades into nothing, whatever the sky's colour.
    glUniform3f(uniform("fog_colour"), 0, 0, 0);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    draw(view.glow, view.glow.origin - camera.position);
}

}  // namespace sledsong::media
