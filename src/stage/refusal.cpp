#include "stage/refusal.hpp"

namespace sledsong::stage {

CauseText text_of(Cause cause) {
    switch (cause) {
    case Cause::outside_music: return {"it lies outside the music that he rides", "move it, or widen the excerpt"};
    case Cause::no_room: return {"the notes leave no room for it", "move it earlier, or away from a land"};
    case Cause::taken: return {"something else that was asked for is in its way", "leave some seconds between the two"};
    case Cause::too_close: return {"another hit is within 0.1 s of it", "move one of them"};
    case Cause::passed_over: return {"a set piece that was asked for flies over it", "move one of them"};
    case Cause::needs_boost:
        return {"it needs accelerating lines", "turn off gravity-only, and turn on red-pads and red-loops"};
    case Cause::needs_solo: return {"riders who keep together cannot do it", "give --riders 1"};
    case Cause::notes_are_given: return {"the cue sheet chooses the notes", "edit the sheet, or leave out --cues"};
    case Cause::no_such_parts: return {"the song has no notes of those parts", "sledsong info lists its parts"};
    case Cause::own_track: return {"it would bring him into his own track", "move it, or give a smaller size"};
    case Cause::no_way:
        return {"no lines were found that carry him through it", "move it a little, or try another take"};
    case Cause::too_slight:
        return {"he rode it too slightly to pass its check", "give it a longer span or a larger size"};
    case Cause::overruled: return {"a later direction says otherwise for all of its span", "take one of them out"};
    case Cause::not_for_coaster:
        return {"a coaster has no such thing", "use render --view chase to see the sled do it in 3D"};
    }
    return {};
}

}  // namespace sledsong::stage
