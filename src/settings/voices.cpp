#include "settings/voices.hpp"

#include <algorithm>

namespace sledsong::settings {

std::vector<std::string> voices_in(std::string_view text) {
    std::vector<std::string> voices;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(",;"), text.size());
        if (text.find_first_not_of(" \t+") < end)
            std::ranges::replace(voices.emplace_back(text.substr(0, end)), '+', ',');
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return voices;
}

}  // namespace sledsong::settings
