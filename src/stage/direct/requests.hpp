#pragma once

#include "stage/offer.hpp"
#include "stage/score.hpp"

namespace sledsong::stage {

/// A figure or set piece that is wanted at a place, whatever the planner would have put there.
struct Request {
    CueKind kind = CueKind::loop;
    int frame = 0;
    std::optional<int> until_frame;  ///< A figure lasts so long, and a set piece may lie anywhere up to here.
    int leeway_frames = 0;           ///< By which it may begin early or late. With 0 it begins on the frame's hit.
    double size = 1;                 ///< Against the usual.
    int direction = -1;
    bool climax = false;
    bool asked = true;  ///< Whether anyone is to be told if it fails.
};

/// Makes room for it from `first_frame` on, and lays it. Where the hits are too few for it, it takes some of the
/// `chords`.
std::optional<Cause> ask_for(Staging& staging, const Request& request, const Candidates& chords, const Brief& brief,
                             int first_frame);

}  // namespace sledsong::stage
