#pragma once

#include <epoxy/gl.h>

#include <map>
#include <string>

#include "coaster/world.hpp"
#include "scene/draw_list.hpp"

namespace sledsong::media {

/// Draws one world's views with the shaders of src/coaster, as web/src/world/painter.ts does. It is made and used while
/// some `Graphics` is, and ends with that.
class WorldPainter {
public:
    WorldPainter();

    void paint(const coaster::World& world, const coaster::View& view, GLuint framebuffer, scene::Size size);

private:
    /// A mesh, where OpenGL has it.
    struct Piece {
        void fill(const coaster::Mesh& mesh);
        void free();

        Vec3 origin;
        GLsizei index_count = 0;
        GLuint array = 0;
        std::array<GLuint, 2> buffers{};
        int last_picture = 0;
    };

    void use(const char* shader, const std::string& defines = "");
    void draw(const Piece& piece) const;
    void draw_solids(const coaster::World& world, std::span<const std::uint32_t> chunks);

    std::map<std::pair<const char*, std::string>, GLuint> programs_;
    std::map<std::uint32_t, Piece> chunks_;
    Piece solid_;
    Piece sky_;
    Piece glow_;
    GLuint shadow_framebuffer_ = 0;
    GLint offset_uniform_ = 0;
    Vec3 eye_;
    int pictures_ = 0;
};

}  // namespace sledsong::media
