#pragma once

#include <epoxy/egl.h>

#include "media/owned.hpp"
#include "sledsong/result.hpp"

namespace sledsong::media {

/// OpenGL ES 3 with no display: on a GPU where there is one, and in software otherwise. Its libraries are loaded only
/// now, since they bring LLVM.
class Graphics {
public:
    static Result<Graphics> open();

    /// Once one has been opened.
    static bool is_on_gpu();

    /// Lends it to this thread while `work` runs. False if it has been lost.
    [[nodiscard]] bool use(const auto& work) const {
        if (!take(context_.get())) return false;
        work();
        return take(EGL_NO_CONTEXT);
    }

private:
    explicit Graphics(EGLContext context) : context_(context) {}

    static bool take(EGLContext context);
    static void destroy(EGLContext context);

    Owned<void, destroy> context_;
};

}  // namespace sledsong::media
