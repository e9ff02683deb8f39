#include "media/mesa.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

namespace sledsong::media {
namespace {

Result<Mesa> open_mesa() {
    const auto unusable = [](const std::string& cause) {
        return Error{fmt::format("3D needs Mesa's OSMesa (on Debian: apt install libosmesa6): {}", cause),
                     Error::Kind::failed};
    };
    void* library = dlopen("libOSMesa.so.8", RTLD_LAZY);
    if (library == nullptr) return unusable(dlerror());
    const Mesa mesa{library};
    if (mesa.missing != nullptr) return unusable(fmt::format("it has no {}", mesa.missing));
    return mesa;
}

}  // namespace

void* Mesa::find(const char* name) {
    void* function = dlsym(library, name);
    if (function == nullptr) missing = name;
    return function;
}

const Result<Mesa>& load_mesa() {
    static const Result<Mesa> mesa = open_mesa();
    return mesa;
}

}  // namespace sledsong::media
