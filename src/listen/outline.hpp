#pragma once

#include <vector>

#include "listen/listening.hpp"

namespace sledsong::listen {

/// A phrase as one would describe it.
struct PhraseOutline {
    double from_seconds = 0;
    double to_seconds = 0;  ///< Where the next begins, or the last chord is struck.
    /// What has most of its leading chords.
    Lead lead = Lead::none;
    std::uint32_t part = 0;
    double intensity = 0;  ///< At its middle.
};

/// One for each phrase.
std::vector<PhraseOutline> outline_of(const Listening& heard);

/// Phrases in a row in which one part has the tune.
struct TuneStretch {
    double from_seconds = 0;
    double to_seconds = 0;
    std::uint32_t part = 0;
};

std::vector<TuneStretch> tune_stretches(const std::vector<PhraseOutline>& outline);

const char* name_of(Lead lead);

}  // namespace sledsong::listen
