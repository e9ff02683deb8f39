#pragma once

#include <string>

namespace sledsong::text {

/// Not a number, if the text is none.
double number_in(const std::string& text);

/// The same for seconds, or M:SS or H:MM:SS as a music player shows them.
double seconds_in(const std::string& text);

}  // namespace sledsong::text
