#pragma once

#include "buffers.hpp"
#include "theme/theme.hpp"

namespace sledsong::wasm {

inline Result<theme::SharedTheme> given_theme() {
    const std::string text = take(theme_in);
    if (theme::SharedTheme named = theme::named(text.empty() ? theme::usual_name : text)) return named;
    if (text.find('{') == std::string::npos) return Error{"there is no theme of that name"};
    return theme::read_theme(text);
}

}  // namespace sledsong::wasm
