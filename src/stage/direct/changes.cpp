#include "stage/direct/changes.hpp"

#include <algorithm>

#include "math/random.hpp"
#include "settings/presets.hpp"
#include "settings/values.hpp"

namespace sledsong::stage {
namespace {

using directions::Verb;

/// Only what some preset has a view on: the parts, say, stay as they are.
void take_preset(const Settings& preset, Settings& settings) {
    for (const settings::Setting& setting : settings::table()) {
        const auto changes_it = [&](const settings::Preset& any) {
            return setting.member.get(any.settings) != setting.member.get({});
        };
        if (std::ranges::any_of(settings::presets(), changes_it))
            setting.member.put(settings, setting.member.get(preset));
    }
}

}  // namespace

Change changed_by(const Direction& direction, const directions::Word& word, Change before) {
    Settings& settings = before.settings;
    if (word.verb == Verb::calm || word.verb == Verb::wild) {
        const bool wild = word.verb == Verb::wild;
        settings.excitement = wild ? 1 : 0.15;
        settings.speed = wild ? Speed::fast : Speed::slow;
        if (!wild || settings.loops != Loops::off || before.manner.mood == Mood::calm)
            settings.loops = wild ? Loops::force : Loops::off;
        before.manner.mood = wild ? Mood::wild : Mood::calm;
        before.manner.keeps_notes = true;
    } else if (word.verb == Verb::new_take) {
        const auto thousandths = static_cast<std::uint64_t>(direction.from_seconds * 1000);
        settings.take = static_cast<int>(math::Random(settings.take).branch(thousandths).next() >> 34U);
    } else if (word.verb == Verb::preset) {
        take_preset(*settings::preset_named(direction.value), settings);
    } else {
        word.value->member.put(settings, *settings::value_typed(*word.value, direction.value));
    }
    return before;
}

bool differ_in_notes(const Settings& one, const Settings& other) {
    return one.landings_per_second != other.landings_per_second || one.min_gap_seconds != other.min_gap_seconds ||
           one.on_notes != other.on_notes || one.parts != other.parts;
}

bool differ_in_figures(const Settings& one, const Settings& other) {
    return one.excitement != other.excitement || one.loops != other.loops || one.set_pieces != other.set_pieces ||
           one.take != other.take || one.layout != other.layout || one.big_jumps != other.big_jumps ||
           may_boost_pads(one) != may_boost_pads(other) || may_boost_loops(one) != may_boost_loops(other);
}

std::size_t split_changes_at(int frame, std::vector<Change>& changes, const Change& usual) {
    auto next = std::ranges::lower_bound(changes, frame, {}, &Change::frame);
    if (next == changes.end() || next->frame != frame) {
        Change same = next == changes.begin() ? usual : *std::prev(next);
        same.frame = frame;
        next = changes.insert(next, std::move(same));
    }
    return next - changes.begin();
}

}  // namespace sledsong::stage
