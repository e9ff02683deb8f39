#include <fmt/core.h>

#include "commands.hpp"
#include "directions/words.hpp"
#include "stage/figures/figure.hpp"

namespace sledsong::cli {

ExitStatus run_figures() {
    for (const bool fills_passage : {true, false}) {
        for (const directions::Word& word : directions::words()) {
            if (word.verb == directions::Verb::figure && stage::figure_for(word.kind).fills_passage == fills_passage)
                fmt::print("{:13}{:11}{}\n", word.name, fills_passage ? "figure" : "set piece", word.meaning);
        }
    }
    return ExitStatus::done;
}

}  // namespace sledsong::cli
