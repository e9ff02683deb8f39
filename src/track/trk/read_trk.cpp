#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <set>

#include "json/json.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"
#include "track/limits.hpp"
#include "track/line_list.hpp"
#include "track/trk/meta.hpp"
#include "track/trk/trk.hpp"

namespace sledsong::track {
namespace {

/// Past the end it gives zeros, so a reader looks only once a record.
class TrkBytes {
public:
    explicit TrkBytes(std::string_view bytes) : rest_(bytes) {}

    std::string_view take(std::size_t count) {
        overran_ = overran_ || count > rest_.size();
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    template <class Number>
    Number number() {
        static_assert(std::endian::native == std::endian::little);
        Number value{};
        if (const std::string_view bytes = take(sizeof value); !overran_)
            std::memcpy(&value, bytes.data(), bytes.size());
        return value;
    }

    Vec2 point() { return {number<double>(), number<double>()}; }
    std::string_view short_text() { return take(number<std::uint16_t>()); }

    /// After its length, in bytes of seven bits.
    std::string_view long_text() {
        std::size_t length = 0;
        for (unsigned shift = 0, byte = 0x80; byte >= 0x80 && shift < 28; shift += 7) {
            byte = number<std::uint8_t>();
            length |= (byte & 0x7FU) << shift;
        }
        return take(length);
    }

    bool overran() const { return overran_; }
    std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
    bool overran_ = false;
};

struct Features {
    bool song = false;
    bool multipliers = false;
    bool triggers = false;
    bool widths = false;
    bool grid_6_1 = false;
    bool zero_start = false;
    bool remount = false;
    bool frictionless = false;
};

Result<Features> read_features(std::string_view list) {
    constexpr auto names =
        std::to_array<std::pair<std::string_view, bool Features::*>>({{"SONGINFO", &Features::song},
                                                                      {"REDMULTIPLIER", &Features::multipliers},
                                                                      {"IGNORABLE_TRIGGER", &Features::triggers},
                                                                      {"SCENERYWIDTH", &Features::widths},
                                                                      {"6.1", &Features::grid_6_1},
                                                                      {"ZEROSTART", &Features::zero_start},
                                                                      {"REMOUNT", &Features::remount},
                                                                      {"FRICTIONLESS", &Features::frictionless}});
    Features features;
    while (!list.empty()) {
        const std::string_view word = list.substr(0, list.find(';'));
        list.remove_prefix(std::min(word.size() + 1, list.size()));
        bool known = word.empty();
        for (const auto& [name, flag] : names) {
            if (name == word) known = features.*flag = true;
        }
        if (!known)
            return Error{fmt::format("it relies on the .trk feature {}, which Sledsong does not know",
                                     json::json_string(word.substr(0, 40)))};
    }
    return features;
}

SongLink song_in(std::string_view text) {
    const std::size_t end = std::min(text.find("\r\n"), text.size());
    std::string offset(text.substr(std::min(end + 2, text.size())));
    std::ranges::replace(offset, ',', '.');
    const double seconds = text::number_in(text::folded(offset));
    return {std::string(text.substr(0, end)), std::isfinite(seconds) ? seconds : 0};
}

bool is_in_bounds(Vec2 point) { return std::abs(point.x) <= furthest_px && std::abs(point.y) <= furthest_px; }

Result<Line> read_record(TrkBytes& file, const Features& features, LineTriggers& triggers) {
    const auto flags = file.number<std::uint8_t>();
    const int type = flags & trk_type_bits;
    if (type > trk_red) return Error{fmt::format("has the unknown type {}", type)};
    Line line{.type = type == trk_scenery ? LineType::scenery : type == trk_red ? LineType::red : LineType::plain};
    if (type == trk_red && features.multipliers) line.multiplier = file.number<std::uint8_t>();
    if (type == trk_scenery) {
        if (features.widths) line.width = file.number<std::uint8_t>() / 10.0;
    } else {
        std::optional<LineTrigger> trigger;
        if (features.triggers && file.number<std::uint8_t>() != 0)
            trigger = {file.number<float>(), file.number<std::int16_t>()};
        line.id = file.number<std::int32_t>();
        line.flipped = (flags & trk_flipped) != 0;
        line.from_extended = (flags & trk_from_extended) != 0;
        line.to_extended = (flags & trk_to_extended) != 0;
        if (line.from_extended || line.to_extended)
            file.take(2 * sizeof line.id);  // Its neighbours, which have no effect.
        if (trigger && std::isfinite(trigger->zoom)) triggers.emplace(line.id, *trigger);
    }
    line.from = file.point();
    line.to = file.point();
    if (file.overran()) return Error{"is cut short"};
    if (!is_in_bounds(line.from) || !is_in_bounds(line.to)) {
        return Error{
            fmt::format("has a coordinate that is not a finite number within the limit of {} px", furthest_px)};
    }
    return line;
}

/// Scenery has no ids in the file. It gets negative ones, as in the desktop programs.
void number_scenery(std::vector<Line>& lines) {
    std::set<std::int32_t> taken;
    for (const Line& line : lines) {
        if (line.id < 0) taken.insert(line.id);
    }
    std::int32_t id = 0;
    for (Line& line : lines) {
        if (line.type != LineType::scenery) continue;
        do {
            line.id = --id;
        } while (taken.contains(id));
    }
}

std::optional<Error> read_lines(TrkBytes& file, const Features& features, LineTriggers& triggers, Track& track) {
    const auto count = file.number<std::uint32_t>();
    if (file.overran()) return Error{"the .trk header is cut short"};
    if (count > most_lines) return too_many_lines();
    std::vector<Line> lines;
    for (std::uint32_t i = 0; i < count; ++i) {
        const Result<Line> line = read_record(file, features, triggers);
        if (!line) return Error{fmt::format("line {} of {} {}", i + 1, count, line.error().message)};
        lines.push_back(*line);
    }
    number_scenery(lines);
    LineList list;
    for (const Line& line : lines) {
        if (auto fault = list.add(line)) return fault;
    }
    return std::move(list).move_to(track, Repeats::first_stays);
}

}  // namespace

Result<Track> read_trk(std::string_view bytes) {
    TrkBytes file(bytes.substr(trk_magic.size()));
    const int version = file.number<std::uint8_t>();
    if (!file.overran() && version != 1)
        return Error{fmt::format("it is a .trk file of version {}, and only 1 is known", version)};
    const std::string_view feature_list = file.short_text();
    const Result<Features> features = read_features(file.overran() ? "" : feature_list);
    if (!features) return features.error();

    Track track{.rules = {.program = Program::desktop,
                          .grid = features->grid_6_1 ? GridVersion::v6_1 : GridVersion::v6_2,
                          .frictionless = features->frictionless}};
    if (features->song) track.song = song_in(file.long_text());
    RiderStart& rider = track.riders.front();
    rider.position = file.point();
    if (!is_in_bounds(rider.position))
        return Error{fmt::format("the start is not a finite point within the limit of {} px", furthest_px)};
    if (features->zero_start) rider.velocity = {};
    if (!features->remount) rider.remount = Remount::never;
    LineTriggers triggers;
    if (const auto fault = read_lines(file, *features, triggers, track)) return *fault;

    std::vector<std::string_view> entries;
    if (!file.rest().empty()) {
        if (file.take(4) != "META") return Error{"what follows its lines is not META; the file is damaged"};
        entries.resize(file.number<std::uint16_t>());
        for (std::string_view& entry : entries) entry = file.short_text();
        if (file.overran()) return Error{"its META is cut short"};
    }
    if (const auto fault = read_meta(entries, triggers, track)) return *fault;
    return track;
}

}  // namespace sledsong::track
