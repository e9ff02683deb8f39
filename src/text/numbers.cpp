#include "text/numbers.hpp"

#include <algorithm>
#include <charconv>
#include <clocale>
#include <cmath>
#include <cstdlib>
#include <limits>

namespace sledsong::text {
namespace {

/// No range allows it.
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

}  // namespace

/// The program that links us may have chosen a locale with a decimal comma, so this heeds none.
double number_in(const std::string& text) {
    // Both readers would also take "nan" and "inf".
    if (text.empty() || text.find_first_not_of("0123456789.e+-") != std::string::npos) return not_a_number;
    double number = 0;
#ifdef __cpp_lib_to_chars
    const std::size_t plus = text.starts_with('+') && !text.starts_with("+-") ? 1 : 0;
    const auto [end, fault] = std::from_chars(text.data() + plus, text.data() + text.size(), number);
    if (fault != std::errc()) return not_a_number;
#else
    // libc++ has no from_chars for a double.
    static auto* const c_locale = newlocale(LC_ALL_MASK, "C", nullptr);
    char* end = nullptr;
    number = strtod_l(text.c_str(), &end, c_locale);
#endif
    return *end == '\0' && std::isfinite(number) ? number + 0.0 : not_a_number;
}

double seconds_in(const std::string& text) {
    const std::size_t colon = text.rfind(':');
    if (colon == std::string::npos) return number_in(text);
    if (text.find('-') != std::string::npos || std::ranges::count(text, ':') > 2) return not_a_number;
    const double minutes = seconds_in(text.substr(0, colon));
    const double seconds = number_in(text.substr(colon + 1));
    return minutes == std::floor(minutes) && seconds < 60 ? 60 * minutes + seconds : not_a_number;
}

}  // namespace sledsong::text
