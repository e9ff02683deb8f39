#include "lyrics/stamps.hpp"

#include <algorithm>
#include <charconv>
#include <memory>

#include "text/text.hpp"

namespace sledsong::lyrics {

std::optional<unsigned> whole_in(std::string_view digits, int base) {
    constexpr std::size_t most_digits = 6;
    unsigned number = 0;
    const char* const first = std::to_address(digits.begin());
    const auto [stop, fault] = std::from_chars(first, first + digits.size(), number, base);
    if (fault != std::errc{} || stop != first + digits.size() || digits.size() > most_digits) return std::nullopt;
    return number;
}

std::optional<double> seconds_in_stamp(std::string_view stamp, bool is_lrc) {
    stamp = text::trimmed(stamp);
    std::size_t point = stamp.find_first_of(".,");
    if (point == std::string_view::npos && std::ranges::count(stamp, ':') == (is_lrc ? 2 : 3)) point = stamp.rfind(':');
    const std::string_view decimals = point == std::string_view::npos ? "0" : stamp.substr(point + 1);
    std::string_view clock = stamp.substr(0, point);
    const std::optional<unsigned> fraction = whole_in(decimals);
    const auto colons = std::ranges::count(clock, ':');
    if (!fraction || colons < 1 || colons > 2) return std::nullopt;

    double seconds = 0;
    for (int field = 0; field <= colons; ++field) {
        const std::string_view digits = clock.substr(0, clock.find(':'));
        const std::optional<unsigned> number = whole_in(digits);
        if (!number || (field > 0 && *number > 60)) return std::nullopt;
        seconds = 60 * seconds + *number;
        clock.remove_prefix(std::min(clock.size(), digits.size() + 1));
    }
    double unit = 1;
    for (std::size_t i = 0; i < decimals.size(); ++i) unit *= 10;
    return (seconds * unit + *fraction) / unit;
}

std::vector<Syllable> cut_at_stamps(std::string_view text, double first_seconds, bool is_lrc) {
    constexpr std::size_t longest_stamp = 16;
    std::vector<Syllable> syllables{{first_seconds}};
    while (!text.empty()) {
        const bool opens = text.front() == '<' || text.front() == '[';
        const std::size_t close = opens ? text.substr(0, longest_stamp).find_first_of(">]") : std::string_view::npos;
        const std::optional<double> seconds =
            close == std::string_view::npos ? std::nullopt : seconds_in_stamp(text.substr(1, close - 1), is_lrc);
        if (seconds) {
            syllables.push_back({*seconds});
        } else {
            syllables.back().text += text.front();
        }
        text.remove_prefix(seconds ? close + 1 : 1);
    }
    return syllables;
}

}  // namespace sledsong::lyrics
