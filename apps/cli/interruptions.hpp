#pragma once

#include <atomic>
#include <filesystem>

namespace sledsong::cli {

/// From now on a signal that ends the program says so, stops ffmpeg and removes the unfinished files.
void handle_interruptions();

/// A hidden name in a folder. Whatever still has it is removed when this ends, or when a signal ends the program.
class DraftName {
public:
    explicit DraftName(const std::filesystem::path& folder);
    DraftName(const DraftName&) = delete;
    DraftName& operator=(const DraftName&) = delete;
    ~DraftName();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    std::string name_;  ///< The same, as a signal handler can take it.
    std::atomic<const char*>* slot_;
};

/// While it lasts, a signal that would end the program waits.
class Uninterrupted {
public:
    Uninterrupted();
    Uninterrupted(const Uninterrupted&) = delete;
    Uninterrupted& operator=(const Uninterrupted&) = delete;
    ~Uninterrupted();
};

}  // namespace sledsong::cli
