#include "lyrics/markup.hpp"

#include <fmt/core.h>
#include <utf8/unchecked.h>

#include <algorithm>
#include <array>

#include "lyrics/stamps.hpp"
#include "text/text.hpp"

namespace sledsong::lyrics {
namespace {

constexpr auto style_tags = std::to_array<std::string_view>({"b", "c", "font", "i", "lang", "ruby", "span", "u", "v"});

/// HTML's names for U+00A0 and each after it, between spaces.
constexpr std::string_view latin_entities =
    " nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute "
    "micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring "
    "AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml "
    "times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil "
    "egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash "
    "ugrave uacute ucirc uuml yacute thorn yuml ";
constexpr auto other_entities = std::to_array<std::pair<std::string_view, char32_t>>({{"amp", U'&'},
                                                                                      {"lt", U'<'},
                                                                                      {"gt", U'>'},
                                                                                      {"quot", U'"'},
                                                                                      {"apos", U'\''},
                                                                                      {"lsquo", U'‘'},
                                                                                      {"rsquo", U'’'},
                                                                                      {"ldquo", U'“'},
                                                                                      {"rdquo", U'”'},
                                                                                      {"ndash", U'–'},
                                                                                      {"mdash", U'—'},
                                                                                      {"hellip", U'…'},
                                                                                      {"lrm", U'\u200E'},
                                                                                      {"rlm", U'\u200F'}});

std::optional<char32_t> letter_named(std::string_view name) {
    if (name.starts_with('#')) {
        const bool in_hex = name.find_first_of("xX") == 1;
        const std::optional<unsigned> code = whole_in(name.substr(in_hex ? 2 : 1), in_hex ? 16 : 10);
        return code && *code <= 0x10ffff ? std::optional<char32_t>(*code) : std::nullopt;
    }
    for (const auto& [own, letter] : other_entities) {
        if (own == name) return letter;
    }
    const std::size_t at = name.find(' ') == std::string_view::npos ? latin_entities.find(fmt::format(" {} ", name))
                                                                    : std::string_view::npos;
    if (at == std::string_view::npos) return std::nullopt;
    return static_cast<char32_t>(0xa0 + std::ranges::count(latin_entities.substr(0, at), ' '));
}

/// Adds what the markup at the text's start stands for, and gives its length; 0 if there is none.
std::size_t take_markup(std::string_view text, std::string& plain) {
    constexpr std::size_t longest_markup = 200;
    text = text.substr(0, longest_markup);
    if (text.starts_with("{\\")) return text.find('}') + 1;
    if (text.starts_with("\\N")) {
        plain += ' ';
        return 2;
    }
    if (text.starts_with('&')) {
        const std::size_t end = text.find(';');
        const std::optional<char32_t> letter =
            end == std::string_view::npos ? std::nullopt : letter_named(text.substr(1, end - 1));
        if (letter) utf8::unchecked::append(*letter, std::back_inserter(plain));
        return letter ? end + 1 : 0;
    }
    if (!text.starts_with('<')) return 0;
    const std::string_view inner = text.substr(text.starts_with("</") ? 2 : 1);
    const std::string name = text::lower_case(inner.substr(0, inner.find_first_of("> ./")));
    // A reading aid over a word is not sung as well.
    if (name == "rt") return text.starts_with("</") ? text.find('>') + 1 : std::min(text.find("</"), text.size());
    if (name == "br") plain += ' ';
    return name == "br" || std::ranges::count(style_tags, name) > 0 ? text.find('>') + 1 : 0;
}

}  // namespace

std::string without_markup(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::size_t taken = take_markup(text, plain);
        if (taken == 0) plain += text.front();
        text.remove_prefix(std::max<std::size_t>(taken, 1));
    }
    return plain;
}

}  // namespace sledsong::lyrics
