#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "sledsong/result.hpp"

namespace sledsong::cli {

/// In place of an output's name.
inline constexpr std::string_view standard_output = "-";

/// The output that was asked for, or else the input's name with another ending, in the working folder.
std::string output_or(const std::string& asked, const std::string& input, std::string_view ending);

/// Why the output could not be saved, as far as can be told before the work is done. It may be none of the inputs.
[[nodiscard]] std::optional<Error> check_output(const std::string& output, std::span<const std::string> inputs);

/// After an error or a signal, an earlier file of that name is as it was, and nothing else is left. Once standard
/// output has been written, whatever else is printed goes to stderr.
[[nodiscard]] std::optional<Error> write_whole(const std::string& output, std::string_view bytes);

/// The same, for bytes that are too many to hold at once.
using PieceTaker = std::function<void(std::string_view piece)>;
using Pieces = std::function<void(const PieceTaker& take)>;
[[nodiscard]] std::optional<Error> write_in_pieces(const std::string& output, const Pieces& pieces);

/// The same, for a writer that wants a file's name. It is given an empty file beside the output.
using DraftWriter = std::function<std::optional<Error>(const std::filesystem::path& draft)>;
[[nodiscard]] std::optional<Error> write_whole(const std::string& output, const DraftWriter& write_draft);

/// The bytes must outlive it.
DraftWriter writer_of(std::string_view bytes);

struct OutputFile {
    std::string path;
    DraftWriter write_draft;
};

/// Replaces all of the files or none. Errors name their file.
[[nodiscard]] std::optional<Error> write_together(std::span<const OutputFile> files);

/// Where the output will really lie, once links are followed.
std::filesystem::path target_of(const std::string& output);
std::filesystem::path folder_of(const std::string& output);

}  // namespace sledsong::cli
