#include "output.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <deque>
#include <system_error>
#include <vector>

#include "console.hpp"
#include "interruptions.hpp"
#include "os/os.hpp"
#include "paths.hpp"

namespace sledsong::cli {
namespace {

namespace fs = std::filesystem;

Error unwritable(int cause, Error::Kind kind) {
    return {"cannot write it: " + std::generic_category().message(cause), kind};
}

Pieces one_piece(std::string_view bytes) {
    return [bytes](const PieceTaker& take) { take(bytes); };
}

/// Returns the cause of a failure, or 0.
int write_all(int file, const Pieces& pieces) {
    int cause = 0;
    pieces([&](std::string_view bytes) {
        while (!bytes.empty() && cause == 0) {
            const ssize_t written = write(file, bytes.data(), bytes.size());
            if (written < 0 && errno != EINTR) cause = errno;
            if (written > 0) bytes.remove_prefix(written);
        }
    });
    return cause != 0 || os::sync(file) ? cause : errno;
}

std::optional<Error> write_file(const fs::path& path, bool is_new, const Pieces& pieces = one_piece({})) {
    const int file = os::open_to_write(path, is_new);
    if (file < 0) return unwritable(errno, Error::Kind::failed);
    int cause = write_all(file, pieces);
    if (close(file) != 0 && cause == 0) cause = errno;
    if (cause != 0) return unwritable(cause, Error::Kind::failed);
    return std::nullopt;
}

std::optional<Error> write_standard_output(const Pieces& pieces) {
    if (const int cause = write_all(STDOUT_FILENO, pieces)) return unwritable(cause, Error::Kind::failed);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    return std::nullopt;
}

std::optional<Error> fill_draft(const fs::path& draft, const OutputFile& file) {
    if (auto fault = write_file(draft, true)) return fault;
    if (auto fault = file.write_draft(draft)) return fault;
    // Writing nothing syncs what another program wrote.
    if (auto fault = write_file(draft, false)) return fault;
    std::error_code absent;
    if (const fs::file_status earlier = fs::status(path_named(file.path), absent); fs::exists(earlier))
        fs::permissions(draft, earlier.permissions(), absent);
    return std::nullopt;
}

struct Move {
    const OutputFile* file;
    fs::path from;
    fs::path to;
};

/// If one fails, those before it are undone.
std::optional<Error> move_all(std::span<const Move> moves) {
    const Uninterrupted uninterrupted;
    for (std::size_t done = 0; done < moves.size(); ++done) {
        std::error_code cause;
        fs::rename(moves[done].from, moves[done].to, cause);
        if (!cause) continue;
        Error fault = about(moves[done].file->path, unwritable(cause.value(), Error::Kind::failed));
        while (done-- > 0) fs::rename(moves[done].to, moves[done].from, cause);
        return fault;
    }
    return std::nullopt;
}

}  // namespace

std::string output_or(const std::string& asked, const std::string& input, std::string_view ending) {
    if (!asked.empty()) return asked;
    const fs::path name = path_named(input).stem();
    return (name.extension() == ".track" ? name.stem() : name).string().append(ending);
}

std::optional<Error> check_output(const std::string& output, std::span<const std::string> inputs) {
    if (output == standard_output) return std::nullopt;
    const fs::path path = path_named(output);
    std::error_code absent;
    const fs::file_status status = fs::status(path, absent);
    if (status.type() == fs::file_type::none) return unwritable(absent.value(), Error::Kind::bad_input);
    if (fs::is_directory(status)) return Error{"it is a folder; name the file to write"};
    if (std::ranges::any_of(inputs,
                            [&](const std::string& input) { return fs::equivalent(path, path_named(input), absent); }))
        return Error{"the output would overwrite the input"};
    if (fs::exists(status) && !os::may_write(path)) return unwritable(errno, Error::Kind::bad_input);
    if (fs::is_other(status)) return std::nullopt;

    const fs::path folder = folder_of(output);
    if (!fs::is_directory(folder, absent)) return Error{"its folder does not exist"};
    if (!os::may_write(folder)) return unwritable(errno, Error::Kind::bad_input);
    return std::nullopt;
}

std::optional<Error> write_whole(const std::string& output, std::string_view bytes) {
    return write_in_pieces(output, one_piece(bytes));
}

std::optional<Error> write_in_pieces(const std::string& output, const Pieces& pieces) {
    if (output == standard_output) return write_standard_output(pieces);
    std::error_code absent;
    // A rename would replace a device or a pipe, such as /dev/null, with a file.
    if (fs::is_other(path_named(output), absent)) return write_file(path_named(output), false, pieces);
    return write_whole(output, [&](const fs::path& draft) { return write_file(draft, false, pieces); });
}

std::optional<Error> write_whole(const std::string& output, const DraftWriter& write_draft) {
    const DraftName draft(folder_of(output));
    if (auto fault = fill_draft(draft.path(), {output, write_draft})) return fault;
    std::error_code cause;
    fs::rename(draft.path(), target_of(output), cause);
    if (cause) return unwritable(cause.value(), Error::Kind::failed);
    return std::nullopt;
}

DraftWriter writer_of(std::string_view bytes) {
    return [bytes](const fs::path& draft) { return write_file(draft, false, one_piece(bytes)); };
}

std::optional<Error> write_together(std::span<const OutputFile> files) {
    std::deque<DraftName> names;
    std::vector<Move> moves;
    for (const OutputFile& file : files) {
        const fs::path target = target_of(file.path);
        const fs::path& draft = names.emplace_back(target.parent_path()).path();
        if (const auto fault = fill_draft(draft, file)) return about(file.path, *fault);
        moves.push_back({&file, draft, target});
        // Every old file leaves before a new one comes, so that not even a kill finds the two side by side.
        if (std::error_code absent; fs::is_regular_file(target, absent))
            moves.insert(moves.begin(), {&file, target, names.emplace_back(target.parent_path()).path()});
    }
    return move_all(moves);
}

fs::path target_of(const std::string& output) {
    std::error_code unresolved;
    const fs::path absolute = fs::absolute(path_named(output));
    const fs::path target = fs::weakly_canonical(absolute, unresolved);
    return unresolved ? absolute : target;
}

fs::path folder_of(const std::string& output) { return target_of(output).parent_path(); }

}  // namespace sledsong::cli
