#include <fmt/core.h>

#include "settings/values.hpp"
#include "sledsong/settings.hpp"

namespace sledsong {

std::optional<Error> validate(const Settings& chosen) {
    for (const settings::Setting& setting : settings::table()) {
        const settings::Value value = setting.member.get(chosen);
        if (allows(setting, value)) continue;
        return Error{
            fmt::format("--{} must be {}, not \"{}\"", setting.flag, allowed_text(setting), settings::text_of(value))};
    }
    const double from_seconds = chosen.from_seconds.value_or(0);
    if (chosen.to_seconds && *chosen.to_seconds <= from_seconds) {
        return Error{fmt::format("--to ({} s) must be later than --from ({} s)", *chosen.to_seconds, from_seconds)};
    }
    return std::nullopt;
}

}  // namespace sledsong
