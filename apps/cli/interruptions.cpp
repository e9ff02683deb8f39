#include "interruptions.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <random>
#include <stdexcept>
#include <tuple>

#include "media_work.hpp"
#include "os/os.hpp"

namespace sledsong::cli {
namespace {

// A signal handler can reach nothing but globals.
std::array<std::atomic<const char*>, 16> unfinished_paths{};
std::atomic<bool> signals_wait{false};
std::atomic<int> waiting_signal{0};

extern "C" void remove_unfinished_and_end(int signal) {
    if (signals_wait) {
        waiting_signal = signal;
        return;
    }
    stop_other_programs();
    for (const std::atomic<const char*>& slot : unfinished_paths) {
        if (const char* path = slot.load()) unlink(path);
    }
    // On a terminal it first wipes the progress bar.
    constexpr std::string_view wipe = "\r\x1b[K";
    constexpr std::string_view message = "sledsong: interrupted; nothing unfinished was kept\n";
    if (isatty(STDERR_FILENO) != 0) std::ignore = write(STDERR_FILENO, wipe.data(), wipe.size());
    std::ignore = write(STDERR_FILENO, message.data(), message.size());
    (void)std::signal(signal, SIG_DFL);
    (void)std::raise(signal);
}

std::atomic<const char*>* free_slot() {
    for (std::atomic<const char*>& slot : unfinished_paths) {
        if (slot == nullptr) return &slot;
    }
    throw std::length_error("too many unfinished files");
}

}  // namespace

void handle_interruptions() {
    for (const int signal : os::ending_signals()) {
        // Under nohup a signal is ignored, and must stay so.
        if (std::signal(signal, remove_unfinished_and_end) == SIG_IGN) (void)std::signal(signal, SIG_IGN);
    }
}

DraftName::DraftName(const std::filesystem::path& folder)
    : path_(folder / fmt::format(".sledsong-{:08x}", std::random_device{}())),
      name_(path_.string()),
      slot_(free_slot()) {
    *slot_ = name_.c_str();
    handle_interruptions();
}

DraftName::~DraftName() {
    unlink(name_.c_str());
    *slot_ = nullptr;
}

Uninterrupted::Uninterrupted() { signals_wait = true; }

Uninterrupted::~Uninterrupted() {
    signals_wait = false;
    if (const int signal = waiting_signal.exchange(0)) (void)std::raise(signal);
}

}  // namespace sledsong::cli
