#include "stage/tuning.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>
#include <string>

#include "text/numbers.hpp"
#include "text/text.hpp"

namespace sledsong::stage {
namespace {

struct TunedNumber {
    std::string_view name;
    double Tuning::* member;
};

#define SLEDSONG_ROW(name, value) TunedNumber{#name, &Tuning::name},
constexpr std::array tuned_numbers{SLEDSONG_TUNING(SLEDSONG_ROW)};
#undef SLEDSONG_ROW

/// Further off than this, a number could stall the search or divide by nothing.
constexpr double widest_factor = 8;

std::optional<Error> change(Tuning& tuning, std::string_view item) {
    const std::size_t sign = std::min(item.find('='), item.size());
    const std::string name = text::folded(item.substr(0, sign));
    const std::span numbers(tuned_numbers);
    const auto number = std::ranges::find(numbers, name, &TunedNumber::name);
    if (number == numbers.end()) {
        std::string names;
        for (const TunedNumber& each : tuned_numbers) names.append(names.empty() ? "" : ", ").append(each.name);
        return Error{fmt::format("--tuning has no number \"{}\"; it has {}", text::printable(name), names)};
    }
    const double usual = Tuning{}.*(number->member);
    const double value = text::number_in(text::folded(item.substr(std::min(sign + 1, item.size()))));
    if (!(value >= usual / widest_factor && value <= usual * widest_factor)) {
        return Error{fmt::format("--tuning: {} must be a number from {} to {}", name, usual / widest_factor,
                                 usual * widest_factor)};
    }
    tuning.*number->member = value;
    return std::nullopt;
}

}  // namespace

Result<Tuning> tuning_with(std::string_view changes) {
    Tuning tuning;
    while (!changes.empty()) {
        const std::size_t end = std::min(changes.find(','), changes.size());
        const std::string_view item = text::trimmed(changes.substr(0, end));
        if (const auto fault = item.empty() ? std::nullopt : change(tuning, item)) return *fault;
        changes.remove_prefix(std::min(end + 1, changes.size()));
    }
    return tuning;
}

}  // namespace sledsong::stage
