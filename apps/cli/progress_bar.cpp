#include "progress_bar.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <utility>

namespace sledsong::cli {

ProgressBar::ProgressBar(std::string label) : label_(std::move(label)), on_terminal_(isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() {
    if (shown_percent_ >= 0) (void)std::fputs("\r\x1b[K", stderr);
}

void ProgressBar::show(double share) {
    constexpr int width = 30;
    if (!on_terminal_) return;
    // The search may back up, and the bar should not.
    const int percent = std::max(static_cast<int>(100 * std::clamp(share, 0.0, 1.0)), shown_percent_);
    const double spent_seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
    const int second = static_cast<int>(spent_seconds);
    if (percent == shown_percent_ && second == shown_second_) return;
    shown_percent_ = percent;
    shown_second_ = second;
    fmt::print(stderr, "\r{} [{:<{}}] {:3}%", label_, std::string(width * percent / 100, '#'), width, percent);
    if (second > 0 && share > 0) {
        const long left_seconds = std::lround(std::ceil(spent_seconds * std::max(1 - share, 0.0) / share));
        fmt::print(stderr, ", {}:{:02} left\x1b[K", left_seconds / 60, left_seconds % 60);
    }
}

}  // namespace sledsong::cli
