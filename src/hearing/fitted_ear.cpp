#include "hearing/ear.hpp"

namespace sledsong::hearing {

const Ear& fitted_ear() {
    using std::string_view_literals::operator""sv;
    static const Ear ear = ear_from(
#include "ear.inc"
    );
    return ear;
}

}  // namespace sledsong::hearing
