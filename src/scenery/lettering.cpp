#include "scenery/lettering.hpp"

#include <utf8/unchecked.h>

#include <optional>
#include <string>

#include "text/text.hpp"

namespace sledsong::scenery {
namespace {

/// A row for each character from the space on: 8 characters of numbering, its left and right bounds, then its points.
/// A coordinate is a character's distance from R, and " R" lifts the pen. hershey/NOTICE has the credits.
constexpr std::string_view font =
#include "font.inc"
    ;
constexpr double baseline = 9;

/// U+00C0 to U+00FF, each as a letter and its accent.
constexpr char32_t first_accented = 0xC0;
constexpr std::string_view plain_letters = "AAAAAA?CEEEEIIIIDNOOOOOxOUUUUY??aaaaaa?ceeeeiiii?nooooo?ouuuuy?y";
constexpr std::string_view accents = R"(`'^~:o ,`'^:`'^: ~`'^~:  `'^:'  `'^~:o ,`'^:`'^: ~`'^~:  `'^:' :)";

Figure accent_of(char mark) {
    switch (mark) {
    case '`': return {{{-2, -4}, {2, 0}}};
    case '\'': return {{{2, -4}, {-2, 0}}};
    case '^': return {{{-4, 0}, {0, -4}, {4, 0}}};
    case '~': return {{{-4, 0}, {-2, -2}, {2, 0}, {4, -2}}};
    case ':': return {{{-3, -2}, {-3, -1}}, {{3, -2}, {3, -1}}};
    case 'o': return {{{0, 0}, {-2, -2}, {0, -4}, {2, -2}, {0, 0}}};
    case ',': return {{{0, 0}, {2, 3}, {-1, 5}}};
    default: return {};
    }
}

struct Glyph {
    Figure figure;  ///< From its left bound.
    double width = 0;
};

Glyph glyph_of(char letter) {
    std::string_view row = font;
    for (char skipped = ' '; skipped < letter; ++skipped) row.remove_prefix(row.find('\n') + 1);
    row = row.substr(8, row.find('\n') - 8);
    Glyph glyph{{{}}, static_cast<double>(row[1] - row[0])};
    for (std::size_t i = 2; i + 1 < row.size(); i += 2) {
        if (row[i] == ' ') {
            glyph.figure.emplace_back();
        } else {
            glyph.figure.back().push_back({static_cast<double>(row[i] - row[0]), row[i + 1] - 'R' - baseline});
        }
    }
    return glyph;
}

std::optional<Glyph> glyph_for(char32_t character) {
    if (character >= ' ' && character <= '~') return glyph_of(static_cast<char>(character));
    if (character == U'’' || character == U'‘') return glyph_of('\'');
    if (character == U'“' || character == U'”') return glyph_of('"');
    if (character == U'–' || character == U'—') return glyph_of('-');
    const std::size_t place = character - first_accented;
    if (place >= plain_letters.size() || plain_letters[place] == '?') return std::nullopt;

    const char letter = plain_letters[place];
    Glyph glyph = glyph_of(letter);
    if (letter == 'i') glyph.figure.erase(glyph.figure.begin());  // Its dot.
    const double y = accents[place] == ',' ? 0 : letter < 'a' ? -capital_height - 3 : -18;
    for (Stroke& stroke : placed(accent_of(accents[place]), {glyph.width / 2, y}, 1))
        glyph.figure.push_back(std::move(stroke));
    return glyph;
}

}  // namespace

Figure Letterer::row_of(std::string_view text) {
    const std::string valid = text::printable(text);
    Figure row;
    std::string lacking;
    double x = 0;
    for (auto next = valid.begin(); next != valid.end();) {
        const auto letter = next;
        const std::optional<Glyph> glyph = glyph_for(utf8::unchecked::next(next));
        if (!glyph) lacking.append(letter, next);
        for (Stroke& stroke : placed(glyph ? glyph->figure : Figure{}, {x, 0}, 1)) {
            if (stroke.size() > 1) row.push_back(std::move(stroke));
        }
        x += glyph ? glyph->width : capital_height;
    }
    if (lacking.empty() || !outlines_) {
        note_missing(lacking);
        return row;
    }
    Outlines borrowed = outlines_(valid);
    note_missing(text::printable(borrowed.missing));
    return placed(std::move(borrowed.strokes), {}, font_size);
}

void Letterer::note_missing(std::string_view letters) {
    constexpr std::size_t most_bytes = 60;
    for (const char* next = letters.data(); next != letters.data() + letters.size() && missing_.size() < most_bytes;) {
        const auto* const start = next;
        const char32_t code = utf8::unchecked::next(next);
        const std::string_view letter(start, next);
        const bool only_joins = code == U'\u200D' || code == U'\uFE0E' || code == U'\uFE0F';
        if (!only_joins && missing_.find(letter) == std::string::npos) missing_ += letter;
    }
}

}  // namespace sledsong::scenery
