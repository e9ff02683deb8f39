#include "media/world_painter.hpp"

#include "coaster/uniforms.hpp"
#include "shaders.inc"

namespace sledsong::media {
namespace {

constexpr int shadow_map_px = 1024;

/// A chunk that has not been seen for so many pictures is made again if it is.
constexpr int remembered_pictures = 400;

GLuint linked(const char* shader, const std::string& defines) {
    const GLuint program = glCreateProgram();
    for (const auto& [kind, define] : {std::pair(GL_VERTEX_SHADER, "#define VERTEX\n"), {GL_FRAGMENT_SHADER, ""}}) {
        const std::array sources{"#version 300 es\n", define, defines.c_str(), shot_glsl, shader};
        const GLuint part = glCreateShader(kind);
        glShaderSource(part, sources.size(), sources.data(), nullptr);
        glCompileShader(part);
        glAttachShader(program, part);
    }
    glLinkProgram(program);
    return program;
}

}  // namespace

void WorldPainter::Piece::fill(const coaster::Mesh& mesh) {
    using coaster::Vertex;
    if (array == 0) {
        glGenVertexArrays(1, &array);
        glGenBuffers(buffers.size(), buffers.data());
    }
    origin = mesh.origin;
    index_count = static_cast<GLsizei>(mesh.indices.size());
    glBindVertexArray(array);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, std::span(mesh.vertices).size_bytes(), mesh.vertices.data(), GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::span(mesh.indices).size_bytes(), mesh.indices.data(), GL_STATIC_DRAW);
    GLuint attribute = 0;
    for (const auto& [type, place] : {std::pair(GL_FLOAT, offsetof(Vertex, position)),
                                      {GL_UNSIGNED_BYTE, offsetof(Vertex, colour)},
                                      {GL_BYTE, offsetof(Vertex, normal)},
                                      {GL_UNSIGNED_BYTE, offsetof(Vertex, material)}}) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes a place in its buffer as a pointer.
        glVertexAttribPointer(attribute, 4, type, GL_TRUE, sizeof(Vertex), reinterpret_cast<const void*>(place));
        glEnableVertexAttribArray(attribute++);
    }
}

void WorldPainter::Piece::free() {
    glDeleteVertexArrays(1, &array);
    glDeleteBuffers(buffers.size(), buffers.data());
}

WorldPainter::WorldPainter() {
    GLuint shadows = 0;
    glGenTextures(1, &shadows);
    glBindTexture(GL_TEXTURE_2D, shadows);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_DEPTH_COMPONENT16, shadow_map_px, shadow_map_px);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glGenFramebuffers(1, &shadow_framebuffer_);
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_framebuffer_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadows, 0);

    GLuint block = 0;
    glGenBuffers(1, &block);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, block);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_DEPTH_TEST);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void WorldPainter::use(const char* shader, const std::string& defines) {
    GLuint& program = programs_[{shader, defines}];
    if (program == 0) program = linked(shader, defines);
    glUseProgram(program);
    offset_uniform_ = glGetUniformLocation(program, "offset");
}

void WorldPainter::draw(const Piece& piece) const {
    if (piece.index_count == 0) return;
    const Vec3 offset = piece.origin - eye_;
    glUniform3f(offset_uniform_, static_cast<float>(offset.x), static_cast<float>(offset.y),
                static_cast<float>(offset.z));
    glBindVertexArray(piece.array);
    glDrawElements(GL_TRIANGLES, piece.index_count, GL_UNSIGNED_INT, nullptr);
}

void WorldPainter::draw_solids(const coaster::World& world, std::span<const std::uint32_t> chunks) {
    draw(solid_);
    for (const std::uint32_t index : chunks) {
        Piece& piece = chunks_[index];
        if (piece.array == 0) piece.fill(world.chunks()[index].mesh());
        piece.last_picture = pictures_;
        draw(piece);
    }
}

void WorldPainter::paint(const coaster::World& world, const coaster::View& view, GLuint framebuffer, scene::Size size) {
    ++pictures_;
    eye_ = view.camera.position;
    const std::vector<float> uniforms = coaster::uniforms_of(view);
    glBufferData(GL_UNIFORM_BUFFER, std::span(uniforms).size_bytes(), uniforms.data(), GL_STREAM_DRAW);
    solid_.fill(view.solid);
    sky_.fill(view.sky);
    glow_.fill(view.glow);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    glEnable(GL_CULL_FACE);

    glCullFace(GL_BACK);
    if (view.light.shadow_m > 0) {
        glBindFramebuffer(GL_FRAMEBUFFER, shadow_framebuffer_);
        glViewport(0, 0, shadow_map_px, shadow_map_px);
        glClear(GL_DEPTH_BUFFER_BIT);
        use(shadow_glsl);
        draw_solids(world, view.casters);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, size.width_px, size.height_px);
    glClear(GL_DEPTH_BUFFER_BIT);
    use(solid_glsl, coaster::defines_of(view));
    draw_solids(world, view.chunks);
    glCullFace(GL_FRONT);
    use(outline_glsl);
    draw_solids(world, view.outlined);

    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    use(sky_glsl);
    glBindVertexArray(0);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glEnable(GL_BLEND);
    use(glow_glsl, "#define FAR\n");
    draw(sky_);
    use(glow_glsl);
    draw(glow_);

    for (auto chunk = chunks_.begin(); chunk != chunks_.end();) {
        const bool stale = chunk->second.last_picture < pictures_ - remembered_pictures;
        if (stale) chunk->second.free();
        chunk = stale ? chunks_.erase(chunk) : std::next(chunk);
    }
}

}  // namespace sledsong::media
