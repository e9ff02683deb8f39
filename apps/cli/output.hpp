#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "sledsong/result.hpp"

namespace sledsong::cli {

/// Why the output could not be saved, as far as can be told before the work is done.
[[nodiscard]] std::optional<Error> check_output(const std::filesystem::path& output,
                                                const std::filesystem::path& input);

/// After an error or a signal, an earlier file of that name is as it was, and nothing else is left.
[[nodiscard]] std::optional<Error> write_whole(const std::filesystem::path& output, std::string_view bytes);

}  // namespace sledsong::cli
