#include <fmt/format.h>

#include "commands.hpp"
#include "theme/built_in.hpp"
#include "theme/theme.hpp"

namespace sledsong::cli {

ExitStatus run_themes(const Typed& name) {
    if (!name) {
        fmt::print("{}\n", fmt::join(theme::names(), "\n"));
        return ExitStatus::done;
    }
    const std::optional<std::string_view> text = theme::text_of(*name);
    if (!text)
        return complain(
            {fmt::format("there is no theme \"{}\"; there are {}", *name, fmt::join(theme::names(), ", "))});
    fmt::print("{}", *text);
    return ExitStatus::done;
}

}  // namespace sledsong::cli
