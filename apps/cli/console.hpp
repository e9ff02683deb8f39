#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "sledsong/result.hpp"

namespace sledsong::cli {

enum class ExitStatus { done = 0, check_failed = 1, bad_input = 2, failed = 3 };

/// The same error, with the name of the file that it concerns.
Error about(std::string_view path, const Error& error);

/// Prints the error as one line on stderr, and gives the status that goes with it.
ExitStatus complain(const Error& error);
ExitStatus complain(std::string_view path, const Error& error);

/// Prints one line on stderr. Where that fails there is nobody left to tell, so it does not throw.
void tell(std::string_view message);

void warn(std::string_view path, std::string_view warning);

/// Without control characters: a name from a file must not steer the terminal or break a line.
std::string printable(std::string_view text);

/// "1:05.25"
std::string clock_time(double seconds);

/// "1 line", "2 lines"
std::string counted(std::size_t count, std::string_view noun);

}  // namespace sledsong::cli
