#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "json/field.hpp"
#include "music/spelling.hpp"
#include "text/text.hpp"
#include "theme/colour_text.hpp"
#include "theme/inheritance.hpp"
#include "theme/theme.hpp"

namespace sledsong::theme {
namespace {

using json::Field;
using Names = std::vector<std::string_view>;

constexpr std::size_t most_theme_bytes = std::size_t{64} << 10U;
constexpr std::size_t most_layers = 64;
constexpr std::size_t most_palettes = 32;

/// In the order of `Kind`.
constexpr auto kind_names = std::to_array<std::string_view>(
    {"sky",    "sun",     "moon",   "rays",     "aurora", "fireworks", "peaks",   "hills", "mesas",
     "forest", "village", "city",   "water",    "grid",   "clouds",    "birds",   "stars", "snow",
     "rain",   "staves",  "ground", "lanterns", "glints", "diamonds",  "quavers", "spray"});
static_assert(kind_names.size() == static_cast<std::size_t>(Kind::spray) + 1);

template <class Owner>
struct Number {
    std::string_view name;
    double Owner::* member;
    double least = 0;
    double most = 0;
};

/// The least sizes and gaps bound the shapes in a picture.
constexpr auto layer_numbers = std::to_array<Number<Layer>>({{"depth", &Layer::depth, 0, 2},
                                                             {"x", &Layer::x, -1, 2},
                                                             {"y", &Layer::y, -1, 2},
                                                             {"size", &Layer::size, 0.5, 2000},
                                                             {"gap", &Layer::gap, 30, 10'000},
                                                             {"width", &Layer::width, 0.5, 50},
                                                             {"hatch", &Layer::hatch, 0, 200},
                                                             {"music", &Layer::music, 0, 2},
                                                             {"wind", &Layer::wind, -5000, 5000},
                                                             {"fall", &Layer::fall, -5000, 5000}});
constexpr auto style_numbers = std::to_array<Number<Style>>({{"line-width", &Style::line_width, 0.3, 3},
                                                             {"pad-width", &Style::pad_width, 0.3, 3},
                                                             {"rim-width", &Style::rim_width, 0.3, 8},
                                                             {"casing-width", &Style::casing_width, 0.3, 10},
                                                             {"hollow", &Style::hollow, 0, 1},
                                                             {"thread", &Style::thread, 0, 3},
                                                             {"bloom", &Style::bloom, 0, 2},
                                                             {"beams", &Style::beams, 0, 2},
                                                             {"rings", &Style::rings, 0, 2},
                                                             {"sparks", &Style::sparks, 0, 3},
                                                             {"trail", &Style::trail, 0, 4},
                                                             {"noteheads", &Style::noteheads, 0, 2},
                                                             {"wobble", &Style::wobble, 0, 3},
                                                             {"serif", &Style::serif, 0, 1}});
constexpr auto layer_paints = std::to_array<std::pair<std::string_view, Paint Layer::*>>({{"fill", &Layer::fill},
                                                                                          {"foot", &Layer::foot},
                                                                                          {"light", &Layer::light},
                                                                                          {"shade", &Layer::shade},
                                                                                          {"line", &Layer::line}});

Names keys_of(const Field& object) {
    Names keys;
    if (const auto* members = object.peek<json::Json::Object>()) {
        for (const json::JsonMember& member : *members) keys.push_back(member.key);
    } else if (object.given()) {
        object.expect("an object");
    }
    return keys;
}

std::string hint_for(std::string_view typed, std::span<const std::string_view> known) {
    return known.empty() ? "" : fmt::format("; the nearest is \"{}\"", music::nearest_to(typed, known));
}

void refuse_others(const Field& object, const Names& known) {
    for (const std::string_view key : keys_of(object)) {
        if (std::ranges::count(known, key) == 0) object[key].refuse("is unknown" + hint_for(key, known));
    }
}

std::size_t choice_in(const Field& field, std::span<const std::string_view> choices) {
    const std::string word = spelt_key(field.text());
    const auto found = std::ranges::find(choices, word);
    if (found == choices.end())
        field.refuse(fmt::format("\"{:.40}\" is unknown{}", text::printable(word), hint_for(word, choices)));
    return found == choices.end() ? 0 : found - choices.begin();
}

template <class Owner, std::size_t Count>
void read_numbers(const Field& object, const std::array<Number<Owner>, Count>& numbers, Owner& owner, Names& known) {
    for (const auto& [name, member, least, most] : numbers) {
        known.push_back(name);
        const Field field = object[name];
        if (const auto* on = field.peek<bool>(); on != nullptr && least == 0) {
            owner.*member = *on ? 1 : 0;
        } else if (field.given()) {
            owner.*member = field.number(least, most);
        }
    }
}

Use use_of(std::string_view palette) {
    return palette.starts_with("climax") ? Use::climax : palette.starts_with("finale") ? Use::finale : Use::section;
}

class ThemeReader {
public:
    ThemeReader(const Field& root, std::vector<std::string> dropped)
        : root_(root), colours_(root["colours"]), palettes_(root["palettes"]), dropped_(std::move(dropped)) {}

    Theme read() {
        refuse_others(root_, {"about", "base", "colours", "layers", "palettes", "pitches", "style"});
        theme_.about = text::printable(root_["about"].text_or_empty());
        read_palettes();
        const Field style = root_["style"];
        Names known{"font"};
        if (style.given()) theme_.style.font = text::printable(style["font"].text_or_empty());
        if (style.given()) read_numbers(style, style_numbers, theme_.style, known);
        refuse_others(style, known);

        const Field layers = root_["layers"];
        if (keys_of(layers).size() > most_layers)
            layers.refuse(fmt::format("are more than the limit of {}", most_layers));
        for (const std::string_view name : keys_of(layers)) {
            Names others = keys_of(layers);
            std::erase(others, name);
            const Field layer = layers[name];
            if (!layer["kind"].given()) layer.refuse("is new, so it needs a kind" + hint_for(name, others));
            theme_.layers.push_back(read_layer(layer));
        }
        // The ground is with the track, its spray just before it, and the lights of the notes just behind.
        std::ranges::stable_sort(theme_.layers, {}, [](const Layer& layer) {
            return layer.kind == Kind::spray    ? 1.001
                   : layer.kind > Kind::ground  ? 0.999
                   : layer.kind == Kind::ground ? 1
                                                : layer.depth;
        });
        return std::move(theme_);
    }

    /// Every name that a role or a layer has asked for.
    const std::set<std::string>& used_colours() const { return used_; }

private:
    /// The palette's own colour of that name, or else the theme's.
    std::optional<Colour> named_colour(const std::string& name, std::size_t palette, int depth) {
        used_.insert(name);
        if (!palette_names_.empty()) {
            const Field own = palettes_[palette_names_[palette]];
            if (own[name].given()) return colour_in(own[name], palette, depth + 1);
        }
        if (colours_.given() && colours_[name].given()) return colour_in(colours_[name], palette, depth + 1);
        const auto role = std::ranges::find(roles(), name, &Role::name);
        if (role == roles().end()) return std::nullopt;
        return role->like.empty() ? Palette{}.*role->colour : named_colour(std::string(role->like), palette, depth);
    }

    /// A colour, the name of one, or a list of two and the share of the second. With one, the number is its opacity.
    Colour colour_in(const Field& field, std::size_t palette, int depth = 0) {
        constexpr int deepest = 8;
        if (depth > deepest) field.refuse("is made from itself, or from too long a chain of colours");
        if (depth > deepest || field.has_fault()) return {};
        if (field.peek<json::Json::List>() != nullptr) {
            const std::size_t size = field.list_size();
            if (size != 2 && size != 3) field.refuse(R"(must be a mix such as ["sky", "white", 0.3], or ["sky", 0.5])");
            const Colour first = colour_in(field.at(0), palette, depth + 1);
            if (size == 2) return faded(first, field.at(1).number(0, 1));
            const Colour second = colour_in(field.at(1), palette, depth + 1);
            return sledsong::mix(first, second, field.at(2).number(0, 1));
        }
        const auto* text = field.peek<std::string>();
        std::optional<Colour> colour = text == nullptr ? std::nullopt : named_colour(spelt_key(*text), palette, depth);
        if (!colour && text != nullptr) colour = colour_typed(*text);
        if (!colour && text != nullptr) refuse_if_lacking(spelt_key(*text), palette);
        if (!colour) field.expect(colour_wanted);
        return colour.value_or(Colour{});
    }

    /// Where another palette has the colour, the fault is this one's, or its name's.
    void refuse_if_lacking(const std::string& colour, std::size_t palette) const {
        Names others = palette_names_;
        std::erase_if(others, [&](std::string_view name) {
            const Field other = palettes_[name];
            return !other[colour].given();
        });
        if (others.empty()) return;
        palettes_[palette_names_[palette]].refuse(fmt::format(R"(lacks "{}", which the other palettes have{})", colour,
                                                              hint_for(palette_names_[palette], others)));
    }

    /// A palette that the file has taken out may still be named by its base's layers.
    void show_in(const Field& name, Layer& layer) const {
        if (std::ranges::count(dropped_, spelt_key(name.text())) == 0)
            layer.shown_in[choice_in(name, palette_names_)] = true;
    }

    void read_palettes() {
        palette_names_ = keys_of(palettes_);
        if (palette_names_.size() > most_palettes) {
            palettes_.refuse(fmt::format("are more than the limit of {}", most_palettes));
            palette_names_.clear();
        }
        std::ranges::stable_sort(palette_names_, {}, use_of);
        theme_.palettes.resize(std::max<std::size_t>(1, palette_names_.size()));
        theme_.uses.resize(theme_.palettes.size());
        std::ranges::transform(palette_names_, theme_.uses.begin(), use_of);
        if (theme_.uses.front() != Use::section) palettes_.refuse("must have one besides the climax and the finale");

        const Field pitches = root_["pitches"];
        const bool listed = pitches.peek<json::Json::List>() != nullptr;
        if (listed && pitches.list_size() != 12) pitches.refuse("must be one colour, or twelve from C upwards");
        for (std::size_t i = 0; i < theme_.palettes.size(); ++i) {
            Palette& palette = theme_.palettes[i];
            for (const Role& role : roles()) palette.*role.colour = *named_colour(std::string(role.name), i, 0);
            for (std::size_t pitch = 0; pitches.given() && pitch < palette.pitches.size(); ++pitch)
                palette.pitches[pitch] = colour_in(listed ? pitches.at(pitch) : pitches, i);
        }
    }

    Layer read_layer(const Field& object) {
        Layer layer{.kind = static_cast<Kind>(choice_in(object["kind"], kind_names))};
        Names known{"kind", "in"};
        read_numbers(object, layer_numbers, layer, known);
        const Field shown = object["in"];
        layer.shown_in.assign(theme_.palettes.size(), !shown.given());
        if (shown.peek<std::string>() != nullptr) show_in(shown, layer);
        for (std::size_t i = 0; shown.peek<std::string>() == nullptr && i < shown.list_size(); ++i)
            show_in(shown.at(i), layer);

        for (const auto& [name, paint] : layer_paints) {
            known.push_back(name);
            if (!object[name].given()) continue;
            layer.*paint = theme_.palettes.front().paints.size();
            for (std::size_t i = 0; i < theme_.palettes.size(); ++i)
                theme_.palettes[i].paints.push_back(colour_in(object[name], i));
        }
        refuse_others(object, known);
        return layer;
    }

    const Field& root_;
    Field colours_;
    Field palettes_;
    std::vector<std::string> dropped_;
    Names palette_names_;
    std::set<std::string> used_;
    Theme theme_;
};

/// A colour that nothing uses is most likely misspelt.
void refuse_unused(const Field& own, const std::set<std::string>& used) {
    Names known(used.begin(), used.end());
    std::erase_if(known, [](std::string_view name) { return name.starts_with('#'); });
    refuse_others(own["colours"], known);
    const Field palettes = own["palettes"];
    for (const std::string_view name : keys_of(palettes)) refuse_others(palettes[name], known);
}

}  // namespace

Result<SharedTheme> read_theme(std::string_view text) {
    if (text.size() > most_theme_bytes)
        return Error{fmt::format("larger than the limit of {} kB for a theme", most_theme_bytes >> 10U)};
    if (!text::is_utf8(text) || text.find('\0') != std::string_view::npos)
        return Error{"it is not UTF-8 text; save it in that encoding"};
    const Result<Inherited> json = with_its_base(text);
    if (!json) return json.error();
    std::optional<Error> fault;
    const Field root(json->whole, fault);
    ThemeReader reader(root, json->dropped);
    Theme theme = reader.read();
    refuse_unused(Field(json->own, fault), reader.used_colours());
    if (fault) return *fault;
    return SharedTheme(std::make_shared<Theme>(std::move(theme)));
}

}  // namespace sledsong::theme
