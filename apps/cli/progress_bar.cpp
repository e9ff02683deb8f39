#include "progress_bar.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <utility>

namespace sledsong::cli {

ProgressBar::ProgressBar(std::string label) : label_(std::move(label)), on_terminal_(isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() {
    if (shown_percent_ >= 0) (void)std::fputs("\r\x1b[K", stderr);
}

void ProgressBar::show(double share) {
    constexpr int width = 30;
    const int percent = static_cast<int>(100 * std::clamp(share, 0.0, 1.0));
    // The search may back up, and the bar should not.
    if (!on_terminal_ || percent <= shown_percent_) return;
    shown_percent_ = percent;
    fmt::print(stderr, "\r{} [{:<{}}] {:3}%", label_, std::string(width * percent / 100, '#'), width, percent);
}

}  // namespace sledsong::cli
