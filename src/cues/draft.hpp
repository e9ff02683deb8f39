#pragma once

#include <span>
#include <vector>

#include "cues/cue_sheet.hpp"
#include "cues/places.hpp"
#include "cues/score.hpp"
#include "sledsong/draft.hpp"

namespace sledsong::cues {

/// The chords to land on, and the set pieces among them.
struct Choice {
    std::vector<int> landings;
    Places places;
};

/// The cues that he rides if every set piece is made.
std::vector<DraftCue> draft_of(const CueSheet& sheet, int rider);

/// Why the cues cannot be meant for this song and these settings, if so.
std::optional<Error> fault_in(const std::vector<DraftCue>& cues, const Song& song, const Settings& settings);

/// The rider's own, within the excerpt.
std::vector<DraftCue> cues_to_follow(const std::vector<DraftCue>& cues, int rider, const Settings& settings);

/// One rider's edited cues, to be put in place of the planner's own choice. What no ride could do is refused.
class Draft {
public:
    /// The cues need not be in order.
    Draft(std::span<const DraftCue> cues, const Score& score);

    /// Adds a chord wherever a landing has none.
    void add_chords(Chords& chords) const;

    /// Where the draft leaves one of the `own` set pieces as it was, that is kept whole.
    Choice choose(const Form& form, const Choice& own);

    /// Sets the strengths and the take-offs, and lists what was refused.
    void finish(CueSheet& sheet, const Chords& chords, const Settings& settings) const;

private:
    struct Entry {
        int frame = 0;
        DraftCue cue;
    };

    std::vector<Entry> landings_;
    std::vector<Entry> takeoffs_;
    std::vector<Cue> refused_;
};

}  // namespace sledsong::cues
