#include "track/lz_string.hpp"

#include <fmt/core.h>

#include <bit>
#include <cstdint>
#include <vector>

#include "track/limits.hpp"

namespace sledsong::track {
namespace {

class Bits {
public:
    explicit Bits(std::string_view base64) : rest_(base64) {}

    /// Low bit first, from characters whose high bit comes first.
    std::uint32_t take(int count) {
        constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::uint32_t number = 0;
        for (int bit = 0; bit < count && !broken_; ++bit) {
            if (left_ == 0) {
                digit_ = rest_.empty() ? std::string_view::npos : alphabet.find(rest_.front());
                broken_ = digit_ == std::string_view::npos;
                rest_.remove_prefix(broken_ ? 0 : 1);
                left_ = 6;
            }
            number |= static_cast<std::uint32_t>(digit_ >> --left_ & 1U) << bit;
        }
        return number;
    }

    bool broken() const { return broken_; }

private:
    std::string_view rest_;
    std::size_t digit_ = 0;
    int left_ = 0;
    bool broken_ = false;
};

/// Every word of the dictionary has been written before, so it is only a place in the text.
struct Word {
    std::uint32_t start = 0;
    std::uint32_t length = 0;
};

// Each appends to the text, and gives where.

Word add_literal(std::uint32_t unit, std::string& text, std::vector<Word>& words) {
    words.push_back({static_cast<std::uint32_t>(text.size()), 1});
    text += unit < 0x80 ? static_cast<char>(unit) : '?';
    return words.back();
}

/// The word that is about to be made is the last one with its own first letter.
Word add_word(std::uint32_t code, Word last, const std::vector<Word>& words, std::string& text) {
    const auto start = static_cast<std::uint32_t>(text.size());
    const Word word = code < words.size() ? words[code] : last;
    text.append(text, word.start, word.length);
    if (code == words.size()) text += text[word.start];
    return {start, static_cast<std::uint32_t>(text.size()) - start};
}

}  // namespace

Result<std::string> unpack_lz_string(std::string_view base64) {
    constexpr std::uint32_t end_code = 2;
    Bits bits(base64);
    std::string text;
    std::vector<Word> words(end_code + 1);
    Word last;
    for (;;) {
        // A code is wide enough for the word that is about to be made.
        const std::uint32_t code = bits.take(text.empty() ? 2 : static_cast<int>(std::bit_width(words.size())));
        const std::uint32_t unit = code < end_code ? bits.take(code == 0 ? 8 : 16) : 0;
        if (bits.broken() || code > words.size() || (text.empty() && code > end_code)) {
            return Error{fmt::format("is damaged or cut short after {} characters", text.size())};
        }
        if (code == end_code) return text;

        const Word next = code < end_code ? add_literal(unit, text, words) : add_word(code, last, words, text);
        if (text.size() > most_unpacked_bytes) {
            return Error{fmt::format("unpacks to more than the limit of {} MB", most_unpacked_bytes >> 20U)};
        }
        if (last.length > 0) words.push_back({last.start, last.length + 1});
        last = next;
    }
}

}  // namespace sledsong::track
