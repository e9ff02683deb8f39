#include "theme/built_in.hpp"

#include <algorithm>

#include "text/text.hpp"
#include "theme/theme.hpp"

namespace sledsong::theme {
namespace {

struct File {
    std::string_view name;
    std::string_view text;
};

constexpr auto files = std::to_array<File>({
#include "themes.inc"
});

constexpr auto file_names = [] {
    std::array<std::string_view, files.size()> all;
    std::ranges::transform(files, all.begin(), &File::name);
    return all;
}();

std::size_t place_of(std::string_view name) {
    return std::ranges::find(file_names, text::lower_case(text::trimmed(name))) - file_names.begin();
}

}  // namespace

std::span<const std::string_view> names() { return file_names; }

std::optional<std::string_view> text_of(std::string_view name) {
    const std::size_t place = place_of(name);
    return place < files.size() ? std::optional(files[place].text) : std::nullopt;
}

SharedTheme named(std::string_view name) {
    static const std::vector<SharedTheme> themes = [] {
        std::vector<SharedTheme> all;
        for (const File& file : files) {
            // A test names the mistake in one that cannot be read.
            const Result<SharedTheme> theme = read_theme(file.text);
            all.push_back(theme ? *theme : std::make_shared<Theme>());
        }
        return all;
    }();
    const std::size_t place = place_of(name);
    return place < themes.size() ? themes[place] : nullptr;
}

}  // namespace sledsong::theme
