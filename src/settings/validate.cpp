#include <fmt/core.h>

#include "settings/values.hpp"
#include "settings/voices.hpp"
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
    const auto voices = std::ssize(settings::voices_in(chosen.voices));
    if (const double most = settings::find_by_key("riders")->most; static_cast<double>(voices) > most)
        return Error{fmt::format("--voices lists {} riders, past the limit of {}; join parts with +", voices, most)};
    if (voices > 0 && chosen.riders > 1 && chosen.riders != voices)
        return Error{fmt::format("--riders is {}, but --voices lists {}; leave out --riders", chosen.riders, voices)};
    if (voices > 0 && !chosen.parts.empty()) return Error{"--voices chooses the parts already; leave out --parts"};
    return std::nullopt;
}

}  // namespace sledsong
