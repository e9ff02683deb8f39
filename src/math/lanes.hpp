#pragma once

#include <array>
#include <cstddef>
#include <cstring>

#include "math/lane_values.hpp"

/// Arithmetic on one number for each lane, in whatever registers `Isa` names. It gives `Number`, `Register`, `Mask`
/// (what comparing two registers gives), `splat`, `select`, `square_root` and `bits`. Each operation is IEEE's, so all
/// agree.
namespace sledsong::math {

template <class Isa>
// NOLINTNEXTLINE(bugprone-sizeof-expression): without SIMD a register is one double.
inline constexpr std::size_t lanes_per_register = sizeof(typename Isa::Register) / sizeof(typename Isa::Number);

template <class Isa>
inline constexpr std::size_t register_count = LaneArray<typename Isa::Number>::count / lanes_per_register<Isa>;

template <class Isa>
struct LaneMask {
    std::array<typename Isa::Mask, register_count<Isa>> parts;
};

template <class Isa>
struct Lanes {
    using Values = LaneArray<typename Isa::Number>;

    std::array<typename Isa::Register, register_count<Isa>> parts;

    Lanes() = default;

    [[gnu::always_inline]] explicit Lanes(double value) {
        for (std::size_t i = 0; i < register_count<Isa>; ++i)
            parts[i] = Isa::splat(static_cast<typename Isa::Number>(value));
    }

    [[gnu::always_inline]] explicit Lanes(const Values& values) {
        for (std::size_t i = 0; i < register_count<Isa>; ++i) {
            std::memcpy(&parts[i], &values.lanes[i * lanes_per_register<Isa>], sizeof parts[i]);
        }
    }

    [[gnu::always_inline]] void store(Values& values) const {
        for (std::size_t i = 0; i < register_count<Isa>; ++i) {
            std::memcpy(&values.lanes[i * lanes_per_register<Isa>], &parts[i], sizeof parts[i]);
        }
    }
};

#define SLEDSONG_EACH_REGISTER(Type, expression)                                                                  \
    Type<Isa> result;                                                                                             \
    _Pragma("GCC unroll 8") for (std::size_t i = 0; i < register_count<Isa>; ++i) result.parts[i] = (expression); \
    return result

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a template and an operator.
#define SLEDSONG_LANE_OPERATOR(Type, symbol)                                                            \
    template <class Isa>                                                                                \
    [[gnu::always_inline]] inline Type<Isa> operator symbol(const Lanes<Isa>& a, const Lanes<Isa>& b) { \
        SLEDSONG_EACH_REGISTER(Type, a.parts[i] symbol b.parts[i]);                                     \
    }
// NOLINTEND(bugprone-macro-parentheses)

SLEDSONG_LANE_OPERATOR(Lanes, +)
SLEDSONG_LANE_OPERATOR(Lanes, -)
SLEDSONG_LANE_OPERATOR(Lanes, *)
SLEDSONG_LANE_OPERATOR(Lanes, /)
SLEDSONG_LANE_OPERATOR(LaneMask, <)
SLEDSONG_LANE_OPERATOR(LaneMask, <=)
SLEDSONG_LANE_OPERATOR(LaneMask, >)
SLEDSONG_LANE_OPERATOR(LaneMask, >=)

template <class Isa>
[[gnu::always_inline]] inline Lanes<Isa> select(const LaneMask<Isa>& mask, const Lanes<Isa>& yes,
                                                const Lanes<Isa>& no) {
    SLEDSONG_EACH_REGISTER(Lanes, Isa::select(mask.parts[i], yes.parts[i], no.parts[i]));
}

template <class Isa>
[[gnu::always_inline]] inline Lanes<Isa> square_root(const Lanes<Isa>& a) {
    SLEDSONG_EACH_REGISTER(Lanes, Isa::square_root(a.parts[i]));
}

template <class Isa>
[[gnu::always_inline]] inline LaneMask<Isa> both(const LaneMask<Isa>& a, const LaneMask<Isa>& b) {
    SLEDSONG_EACH_REGISTER(LaneMask, a.parts[i] & b.parts[i]);
}

template <class Isa>
[[gnu::always_inline]] inline LaneMask<Isa> unless(const LaneMask<Isa>& a, const LaneMask<Isa>& exception) {
    SLEDSONG_EACH_REGISTER(LaneMask, a.parts[i] & ~exception.parts[i]);
}

#undef SLEDSONG_LANE_OPERATOR
#undef SLEDSONG_EACH_REGISTER

template <class Isa>
[[gnu::always_inline]] inline Lanes<Isa> lesser(const Lanes<Isa>& a, const Lanes<Isa>& b) {
    return select(a < b, a, b);
}

template <class Isa>
[[gnu::always_inline]] inline Lanes<Isa> greater(const Lanes<Isa>& a, const Lanes<Isa>& b) {
    return select(a > b, a, b);
}

template <class Isa>
[[gnu::always_inline]] inline LaneBits bits_of(const LaneMask<Isa>& mask) {
    LaneBits bits = 0;
    for (std::size_t i = 0; i < register_count<Isa>; ++i)
        bits |= Isa::bits(mask.parts[i]) << (i * lanes_per_register<Isa>);
    return bits;
}

}  // namespace sledsong::math
