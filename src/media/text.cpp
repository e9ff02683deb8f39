#include "media/text.hpp"

#include <glib.h>

#include "media/owned.hpp"

namespace sledsong::media {

std::string short_valid_text(std::string_view text) {
    constexpr std::size_t most_bytes = 2000;
    const std::string start(text.substr(0, most_bytes));
    return Owned<char, g_free>(g_utf8_make_valid(start.c_str(), static_cast<gssize>(start.size()))).get();
}

Result<TextDecoder> text_decoder_for(const std::string& encoding) {
    const auto converted = [encoding](std::string_view bytes) {
        // Given this, it drops a last character that is cut short, as in a field of fixed length.
        gsize bytes_read = 0;
        return Owned<char, g_free>(g_convert(std::string(bytes).c_str(), std::ssize(bytes), "UTF-8", encoding.c_str(),
                                             &bytes_read, nullptr, nullptr));
    };
    if (encoding.empty() || !converted("")) {
        return Error{
            "--text-encoding must be a name that iconv --list gives, such as windows-1252 or shift_jis, not \"" +
            encoding + "\""};
    }
    return TextDecoder([converted](std::string_view bytes) {
        const Owned<char, g_free> text = converted(bytes);
        return text ? std::string(text.get()) : std::string(bytes);
    });
}

}  // namespace sledsong::media
