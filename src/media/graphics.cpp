#include "media/graphics.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <span>

namespace sledsong::media {
namespace {

EGLContext new_context(EGLDisplay display) {
    constexpr std::array<EGLint, 3> wanted{EGL_CONTEXT_CLIENT_VERSION, 3, EGL_NONE};
    return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
}

bool is_hardware(EGLDeviceEXT device) {
    return !epoxy_extension_in_string(eglQueryDeviceStringEXT(device, EGL_EXTENSIONS), "EGL_MESA_device_software");
}

/// That of the first device that gives a context. A GPU may be one that this user cannot open.
EGLDisplay find_display() {
    if (!epoxy_has_egl() || !epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device")) return EGL_NO_DISPLAY;
    std::array<EGLDeviceEXT, 16> room{};
    EGLint count = 0;
    eglQueryDevicesEXT(room.size(), room.data(), &count);
    const std::span devices = std::span(room).first(count);
    std::ranges::stable_partition(devices, is_hardware);
    for (EGLDeviceEXT device : devices) {
        EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
        if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE) continue;
        if (EGLContext context = new_context(display)) {
            eglDestroyContext(display, context);
            return display;
        }
    }
    return EGL_NO_DISPLAY;
}

/// It stays open until the program ends.
EGLDisplay chosen_display() {
    static EGLDisplay display = find_display();
    return display;
}

}  // namespace

Result<Graphics> Graphics::open() {
    EGLContext context = chosen_display() == EGL_NO_DISPLAY ? EGL_NO_CONTEXT : new_context(chosen_display());
    if (context == EGL_NO_CONTEXT)
        return Error{"3D needs EGL and OpenGL ES 3 (on Debian: apt install libegl1 libgles2 libgl1-mesa-dri)",
                     Error::Kind::failed};
    return Graphics(context);
}

bool Graphics::is_on_gpu() {
    EGLAttrib device = 0;
    eglQueryDisplayAttribEXT(chosen_display(), EGL_DEVICE_EXT, &device);
    return is_hardware(std::bit_cast<EGLDeviceEXT>(device));
}

bool Graphics::take(EGLContext context) {
    return eglMakeCurrent(chosen_display(), EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE;
}

void Graphics::destroy(EGLContext context) { eglDestroyContext(chosen_display(), context); }

}  // namespace sledsong::media
