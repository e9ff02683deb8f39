#include "media/text.hpp"

#include <glib.h>

#include "media/owned.hpp"

namespace sledsong::media {

std::string short_valid_text(std::string_view text) {
    constexpr std::size_t most_bytes = 2000;
    const std::string start(text.substr(0, most_bytes));
    return Owned<char, g_free>(g_utf8_make_valid(start.c_str(), static_cast<gssize>(start.size()))).get();
}

}  // namespace sledsong::media
