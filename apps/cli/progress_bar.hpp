#pragma once

#include <chrono>
#include <string>

namespace sledsong::cli {

/// Shown on stderr where that is a terminal, with the time left once that can be told, and wiped when it ends.
class ProgressBar {
public:
    explicit ProgressBar(std::string label);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// From 0 to 1.
    void show(double share);

private:
    std::string label_;
    bool on_terminal_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    int shown_percent_ = -1;
    int shown_second_ = 0;
};

}  // namespace sledsong::cli
