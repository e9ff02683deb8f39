#pragma once

#include "plan/leg.hpp"

/// Which moves each kind of leg may use, and what they are judged by.
namespace sledsong::plan::repertoires {

extern const Repertoire hop;
extern const Repertoire quick_hop;
extern const Repertoire hills;
extern const Repertoire loop_approach;
extern const Repertoire loop;
extern const Repertoire run_out;
extern const Repertoire halt;

}  // namespace sledsong::plan::repertoires
