#pragma once

#include <GL/osmesa.h>

#include "sledsong/result.hpp"

namespace sledsong::media {

/// The functions that we use of Mesa's off-screen OpenGL. Linking it would load LLVM at the start of every command.
struct Mesa {
    void* library = nullptr;
    const char* missing = nullptr;  ///< A function that the library lacks.

    void* find(const char* name);

// NOLINTNEXTLINE(bugprone-macro-parentheses): the arguments are names.
#define SLEDSONG_MESA(member, name) decltype(&name) member = reinterpret_cast<decltype(&name)>(find(#name))
    SLEDSONG_MESA(create_context, OSMesaCreateContextExt);
    SLEDSONG_MESA(destroy_context, OSMesaDestroyContext);
    SLEDSONG_MESA(make_current, OSMesaMakeCurrent);
    SLEDSONG_MESA(pixel_store, OSMesaPixelStore);
    SLEDSONG_MESA(blend_func, glBlendFunc);
    SLEDSONG_MESA(clear, glClear);
    SLEDSONG_MESA(clear_colour, glClearColor);
    SLEDSONG_MESA(colour_pointer, glColorPointer);
    SLEDSONG_MESA(depth_func, glDepthFunc);
    SLEDSONG_MESA(depth_mask, glDepthMask);
    SLEDSONG_MESA(depth_range, glDepthRange);
    SLEDSONG_MESA(disable, glDisable);
    SLEDSONG_MESA(draw_elements, glDrawElements);
    SLEDSONG_MESA(enable, glEnable);
    SLEDSONG_MESA(enable_client_state, glEnableClientState);
    SLEDSONG_MESA(finish, glFinish);
    SLEDSONG_MESA(fog, glFogf);
    SLEDSONG_MESA(fog_vector, glFogfv);
    SLEDSONG_MESA(frustum, glFrustum);
    SLEDSONG_MESA(get_error, glGetError);
    SLEDSONG_MESA(load_identity, glLoadIdentity);
    SLEDSONG_MESA(load_matrix, glLoadMatrixd);
    SLEDSONG_MESA(matrix_mode, glMatrixMode);
    SLEDSONG_MESA(vertex_pointer, glVertexPointer);
    SLEDSONG_MESA(viewport, glViewport);
#undef SLEDSONG_MESA
};

/// It stays loaded until the program ends.
const Result<Mesa>& load_mesa();

}  // namespace sledsong::media
