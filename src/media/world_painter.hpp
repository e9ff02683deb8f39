#pragma once

#include <epoxy/gl.h>

#include "coaster/world.hpp"

namespace sledsong::media {

/// Draws views with the shaders of src/coaster, as web/src/world/painter.ts does, but with the top row first. It is
/// made and used while some `Graphics` is, and ends with that.
class WorldPainter {
public:
    WorldPainter();

    void paint(const coaster::World& world, const coaster::View& view, double aspect) const;

private:
    GLint uniform(const char* name) const { return glGetUniformLocation(program_, name); }
    void draw(const coaster::Mesh& mesh, Vec3 offset) const;

    GLuint program_ = glCreateProgram();
    GLint offset_uniform_ = 0;
};

}  // namespace sledsong::media
