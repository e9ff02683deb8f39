#include "scene/seasons.hpp"

#include <map>
#include <string>

#include "math/random.hpp"
#include "scene/easing.hpp"
#include "scene/showing.hpp"

namespace sledsong::scene {
namespace {

/// A longer section is cut into parts of about this length, so that the picture never stays the same for long.
constexpr int usual_season_frames = 11 * frames_per_second;
constexpr int shortest_season_frames = 3 * frames_per_second;
constexpr int climax_season_frames = 9 * frames_per_second;

/// The same part of the same music has the same key.
struct Stretch {
    int frame = 0;
    std::pair<std::string, int> key;
    double intensity = 0;
};

/// The first change of harmony or hit that comes soon, so that the light turns with the music.
int next_accent(const Playing& playing, int frame) {
    const std::span<const ShownNote> chords = playing.pulse.between(Role::chord, frame, frame + 2 * frames_per_second);
    const std::span<const Hit> hits = hits_between(playing.hits, frame, frame + 2 * frames_per_second);
    return !chords.empty() ? chords.front().frame : !hits.empty() ? hits.front().frame : frame;
}

std::vector<Stretch> stretches_of(const Playing& playing) {
    const std::optional<Choreography>& choreography = playing.choreography;
    std::vector<Section> sections = choreography ? choreography->sections : std::vector<Section>{};
    std::ranges::stable_sort(sections, {}, &Section::frame);
    if (sections.empty()) sections.emplace_back();
    const int last_hit = choreography ? last_hit_frame(*choreography) : 0;
    std::vector<Stretch> stretches;
    for (std::size_t i = 0; i < sections.size(); ++i) {
        const int first = sections[i].frame;
        const int end = i + 1 < sections.size() ? sections[i + 1].frame : last_hit > 0 ? last_hit : playing.last_frame;
        const int parts = std::max(1, (end - first + usual_season_frames / 2) / usual_season_frames);
        const double frames = static_cast<double>(end - first) / parts;
        for (int part = 0; part < parts; ++part) {
            const int frame = part == 0 ? first : next_accent(playing, first + static_cast<int>(part * frames));
            if (!stretches.empty() && frame - stretches.back().frame < shortest_season_frames) continue;
            const double intensity =
                (playing.pulse.intensity_at(frame + frames / 4) + playing.pulse.intensity_at(frame + 3 * frames / 4)) /
                2;
            stretches.push_back({frame, {sections[i].label, part}, intensity});
        }
    }
    return stretches;
}

/// Each new stretch takes the palette that suits its intensity, of those that have been seen least and least lately.
std::vector<Season> seasons_for(std::span<const Stretch> stretches, std::size_t palettes, std::uint64_t seed) {
    std::map<std::pair<std::string, int>, std::size_t> given;
    std::vector<int> uses(palettes);
    std::vector<Season> seasons;
    const auto was = [&](std::size_t palette, std::size_t ago) {
        return seasons.size() >= ago && seasons[seasons.size() - ago].palette == palette;
    };
    for (const Stretch& stretch : stretches) {
        const auto cost_of = [&](std::size_t palette) {
            const double mood = (static_cast<double>(palette) + 0.5) / static_cast<double>(palettes);
            return std::abs(mood - stretch.intensity) + 0.45 * math::Random(seed).branch(palette).share() +
                   0.8 * uses[palette] + (was(palette, 1) ? 100 : 0) + (was(palette, 2) ? 1 : 0);
        };
        std::size_t best = 0;
        for (std::size_t palette = 1; palette < palettes; ++palette) {
            if (cost_of(palette) < cost_of(best)) best = palette;
        }
        // Music that repeats at once takes turns with a second palette.
        auto key = stretch.key;
        if (const auto old = given.find(key); old != given.end() && was(old->second, 1)) key.second = -1 - key.second;
        const auto [entry, is_new] = given.emplace(key, best);
        if (is_new) ++uses[best];
        seasons.push_back({stretch.frame, entry->second});
    }
    return seasons;
}

/// It lasts to the end if the music ends in it.
void add_climax(std::vector<Season>& seasons, Season climax, const Playing& playing) {
    int end = next_accent(playing, climax.frame + climax_season_frames);
    const auto near = std::ranges::lower_bound(seasons, end - shortest_season_frames, {}, &Season::frame);
    if (near != seasons.end() && near->frame < end + shortest_season_frames) end = near->frame;
    const auto later = std::ranges::upper_bound(seasons, end, {}, &Season::frame);
    const Season after{end, (later == seasons.begin() ? later : later - 1)->palette};
    const int first_frame = seasons.front().frame;
    std::erase_if(seasons, [&](const Season& season) {
        return season.frame > std::max(first_frame, climax.frame - shortest_season_frames) && season.frame <= end;
    });
    seasons.push_back(climax);
    if (hits_between(playing.hits, end + shortest_season_frames, playing.last_frame).size() > 1)
        seasons.push_back(after);
    std::ranges::stable_sort(seasons, {}, &Season::frame);
}

}  // namespace

Seasons::Seasons(const Playing& playing, theme::SharedTheme theme, std::optional<double> reveal_frame)
    : theme_(std::move(theme)) {
    const auto palette_for = [&](theme::Use use) {
        const auto all = std::ranges::equal_range(theme_->uses, use);
        return all.empty()
                   ? std::nullopt
                   : std::optional<std::size_t>(all.begin() - theme_->uses.begin() + playing.seed() % all.size());
    };
    seasons_ =
        seasons_for(stretches_of(playing), std::ranges::count(theme_->uses, theme::Use::section), playing.seed());
    seasons_.front().frame = -1;
    const std::optional<std::size_t> climax = palette_for(theme::Use::climax);
    if (climax && playing.choreography) climax_frame_ = playing.choreography->music.climax_frame;
    if (climax_frame_) add_climax(seasons_, {*climax_frame_, *climax}, playing);
    if (!reveal_frame) return;
    const int frame = std::max(static_cast<int>(*reveal_frame) + frames_per_second / 2,
                               seasons_.back().frame + 5 * frames_per_second / 2);
    seasons_.push_back({frame, palette_for(theme::Use::finale).value_or(0)});
}

Seasons::Turn Seasons::turn_at(double frame) const {
    constexpr double early_frames = 22;
    const auto frame_of = [](const Season& season) { return static_cast<double>(season.frame); };
    const auto next = std::ranges::upper_bound(seasons_, frame + early_frames, {}, frame_of);
    if (next - seasons_.begin() < 2) return {seasons_.front().palette, seasons_.front().palette};
    const Season& now = *(next - 1);
    const std::size_t before = (next - 2)->palette;
    // The climax breaks on its note. Other light comes by degrees, unless ink and ground would pass through one grey.
    const bool breaks =
        now.frame == climax_frame_ || theme_->palettes[before].is_dark() != theme_->palettes[now.palette].is_dark();
    const double age = frame - now.frame;
    return {before, now.palette, breaks ? ease_out(-1, 9, age) : ease(-early_frames, 56, age)};
}

Palette Seasons::palette_at(double frame) const {
    const auto [from, to, share] = turn_at(frame);
    return theme::mix(theme_->palettes[from], theme_->palettes[to], share);
}

double Seasons::presence_of(const theme::Layer& layer, double frame) const {
    const auto [from, to, share] = turn_at(frame);
    return mix(layer.shown_in[from] ? 1 : 0, layer.shown_in[to] ? 1 : 0, share);
}

Palette as_asked(Palette palette, const Look& look) {
    if (look.background && !look.is_transparent()) {
        palette.background = *look.background;
        // His lines must show against it.
        const bool dark = brightness_of(palette.background) < 128;
        if (dark != (brightness_of(palette.ink) >= 128) && palette.casing.alpha < 200)
            palette.ink = palette.unsung = rgb(dark ? 0xffffff : 0x1f2230);
        if (palette.is_dark() == dark) palette.word_casing = palette.background;
    }
    for (const auto& [role, colour] : look.colours) palette.*role = colour;
    return palette;
}

}  // namespace sledsong::scene
