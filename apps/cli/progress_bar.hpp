#pragma once

#include <string>

namespace sledsong::cli {

/// Shown on stderr where that is a terminal, and wiped when it ends.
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
    int shown_percent_ = -1;
};

}  // namespace sledsong::cli
