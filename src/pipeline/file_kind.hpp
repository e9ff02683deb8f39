#pragma once

#include <cstddef>
#include <string_view>

namespace sledsong::pipeline {

/// What a file is meant as, be it whole or damaged. Whatever is none of the others may be a recording.
enum class FileKind { midi, track, text, recording };

/// As much of a file as `kind_of` looks at.
inline constexpr std::size_t telling_bytes = std::size_t{1} << 20U;

FileKind kind_of(std::string_view bytes);

}  // namespace sledsong::pipeline
