#include "console.hpp"

#include <fmt/core.h>

#include <cmath>
#include <cstdio>

namespace sledsong::cli {

void tell(std::string_view message) { (void)std::fputs(("sledsong: " + printable(message) + "\n").c_str(), stderr); }

Error about(std::string_view path, const Error& error) {
    return {fmt::format("{}: {}", path, error.message), error.kind};
}

ExitStatus complain(const Error& error) {
    tell(error.message);
    return error.kind == Error::Kind::bad_input ? ExitStatus::bad_input : ExitStatus::failed;
}

ExitStatus complain(std::string_view path, const Error& error) { return complain(about(path, error)); }

void warn(std::string_view path, std::string_view warning) { tell(fmt::format("{}: warning: {}", path, warning)); }

std::string printable(std::string_view text) {
    std::string clean(text);
    for (char& letter : clean) {
        if (static_cast<unsigned char>(letter) < ' ' || letter == '\x7F') letter = ' ';
    }
    return clean;
}

std::string clock_time(double seconds) {
    const long long hundredths = std::llround(std::abs(seconds) * 100);
    return fmt::format("{}{}:{:02}.{:02}", seconds < 0 ? "-" : "", hundredths / 6000, hundredths / 100 % 60,
                       hundredths % 100);
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace sledsong::cli
