#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace sledsong::music {

/// Reads bytes in order and never past their end. Asking for too many gives zeros and is remembered, so a caller
/// reads a whole item and then checks `overran` once.
class Cursor {
public:
    explicit Cursor(std::string_view bytes) : rest_(bytes) {}

    std::string_view rest() const { return rest_; }
    bool at_end() const { return rest_.empty(); }
    bool overran() const { return overran_; }

    std::uint8_t peek() const { return at_end() ? 0 : static_cast<std::uint8_t>(rest_.front()); }

    /// The next `count` bytes, or as many as there are.
    std::string_view take(std::uint64_t count) {
        overran_ = overran_ || count > rest_.size();
        const auto taken = rest_.substr(0, static_cast<std::size_t>(std::min<std::uint64_t>(count, rest_.size())));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::uint8_t byte() {
        const std::uint8_t value = peek();
        take(1);
        return value;
    }

    std::uint32_t big_endian(int byte_count) {
        std::uint32_t value = 0;
        for (int i = 0; i < byte_count; ++i) value = (value << 8U) | byte();
        return value;
    }

    /// A variable-length quantity: seven bits a byte. One too large for 32 bits gives the largest that fits.
    std::uint32_t quantity() {
        std::uint64_t value = 0;
        for (bool more = true; more;) {
            const std::uint8_t next = byte();
            value = std::min<std::uint64_t>((value << 7U) | (next & 0x7FU), UINT32_MAX);
            more = next >= 0x80;
        }
        return static_cast<std::uint32_t>(value);
    }

private:
    std::string_view rest_;
    bool overran_ = false;
};

}  // namespace sledsong::music
