#include "scene/directed_look.hpp"

#include <algorithm>
#include <limits>

#include "directions/checking.hpp"
#include "directions/words.hpp"
#include "text/numbers.hpp"

namespace sledsong::scene {
namespace {

template <class Value>
Value value_at(double seconds, const std::vector<DirectedLook::Spell<Value>>& spells, Value value) {
    for (const auto& [span, own] : spells) {
        if (span.from_seconds <= seconds && seconds < span.to_seconds) value = own;
    }
    return value;
}

Viewpoint viewpoint_named(std::string_view name) {
    return static_cast<Viewpoint>(std::ranges::find(directions::view_names, name) - directions::view_names.begin());
}

double reading_seconds(const std::string& text) { return 2 + 0.06 * static_cast<double>(text.size()); }

}  // namespace

DirectedLook::DirectedLook(std::span<const Direction> directions, double music_start_seconds) {
    using directions::Verb;
    for (const Direction& saved : directions) {
        // A later version may have saved words that this one cannot follow.
        const Result<std::vector<Direction>> checked = directions::checked({saved});
        if (!checked) continue;
        const Direction& direction = checked->front();
        const directions::Word& word = *directions::find_word(direction.word);
        const double lasts =
            word.verb == Verb::text ? reading_seconds(direction.value) : std::numeric_limits<double>::infinity();
        // What holds from the song's start holds for the run-up too.
        const bool from_start = direction.from_seconds == 0 && word.verb != Verb::text;
        const Span span{from_start ? -1 : direction.from_seconds + music_start_seconds,
                        direction.to_seconds.value_or(direction.from_seconds + lasts) + music_start_seconds};
        if (word.verb == Verb::theme) themes_.push_back({span, theme::named(direction.value)});
        if (word.verb == Verb::view) viewpoints_.push_back({span, viewpoint_named(direction.value)});
        if (word.verb == Verb::zoom) zooms_.push_back({span, text::number_in(direction.value)});
        if (word.verb == Verb::text) captions_.push_back({span, direction.value});
    }
}

DirectedLook::DirectedLook(const std::optional<Choreography>& choreography) {
    if (choreography) *this = DirectedLook(choreography->directions, choreography->music_start_seconds);
}

theme::SharedTheme DirectedLook::theme_at(double seconds, theme::SharedTheme usual) const {
    return value_at(seconds, themes_, std::move(usual));
}

double DirectedLook::zoom_at(double seconds) const { return value_at(seconds, zooms_, 1.0); }

Viewpoint DirectedLook::viewpoint_at(double seconds, Viewpoint usual) const {
    return value_at(seconds, viewpoints_, usual);
}

std::optional<double> DirectedLook::theme_change_before(double seconds) const {
    std::optional<double> last;
    for (const auto& [span, theme] : themes_) {
        for (const double edge : {span.from_seconds, span.to_seconds}) {
            if (edge <= seconds) last = std::max(last.value_or(edge), edge);
        }
    }
    return last;
}

}  // namespace sledsong::scene
