#pragma once

#include <initializer_list>
#include <vector>

#include "sledsong/settings.hpp"
#include "support/songs.hpp"

namespace sledsong::testing {

inline SetPieces only(std::initializer_list<CueKind> wanted) {
    SetPieces pieces;
    for (const CueKind kind : set_piece_kinds) pieces.set(kind, std::ranges::count(wanted, kind) > 0);
    return pieces;
}

inline SetPieces no_set_pieces() { return only({}); }

/// All of them half of the time.
inline SetPieces random_set_pieces(math::Random random) {
    const double share = random.chance(0.5) ? 1 : random.share();
    SetPieces pieces;
    for (const CueKind kind : set_piece_kinds) pieces.set(kind, random.chance(share));
    return pieces;
}

/// Names a test after its kind.
inline constexpr auto kind_name = [](const auto& test) {
    std::string name(name_of(test.param));
    std::ranges::replace(name, '-', '_');
    return name;
};

inline constexpr double patter_seconds = 0.125;
inline constexpr int notes_between_marks = 160;

struct Sound {
    int pitch = 60;
    int velocity = 50;
    int voices = 1;  ///< 0 for a rest.
};

/// What invites a kind, by the number of notes since the nearest mark; negative before it.
inline Sound invitation(CueKind kind, int since) {
    constexpr Sound rest{.voices = 0};
    constexpr Sound top_note{.pitch = 72, .velocity = 90};
    constexpr Sound great_chord{.velocity = 120, .voices = 4};
    const auto during = [&](int first, int last, Sound sound, Sound otherwise = {}) {
        return first <= since && since <= last ? sound : otherwise;
    };
    switch (kind) {
    case CueKind::loop: return during(0, 7, {76 - 2 * since, 80});
    case CueKind::arc: return during(1, 9, rest);
    case CueKind::flip: return during(1, 13, rest, during(-16, 30, {.velocity = 100}));
    case CueKind::ceiling: return during(0, 0, top_note);
    case CueKind::zigzag: return during(0, 0, top_note, during(11, 11, top_note));
    case CueKind::wall: return during(0, 0, great_chord, {.velocity = since < 0 ? 30 : 90});
    case CueKind::turnaround: return {.velocity = since < 0 ? 50 : 70};
    case CueKind::tube: return during(-30, 50, {}, since % 8 == 0 ? Sound{} : rest);
    case CueKind::slam: return during(0, 0, great_chord);
    case CueKind::fall: return during(-11, -1, rest, during(0, 0, great_chord));
    case CueKind::hills: return during(1, 47, rest);
    default: {
        // A figure asks for no more than a falling tune that takes breath.
        const int in_phrase = (since + notes_between_marks) % 20;
        return in_phrase % 2 == 0 && in_phrase < 16 ? Sound{76 - in_phrase / 2, 80} : rest;
    }
    }
}

/// A patter on one note, which at a mark every 20 s does what should call for this kind.
inline Song song_inviting(CueKind kind) {
    const bool rare = kind == CueKind::zigzag || kind == CueKind::wall || kind == CueKind::turnaround;
    constexpr int half = notes_between_marks / 2;
    Song song;
    for (int note = 0; note < (rare ? 7 : 3) * notes_between_marks + half; ++note) {
        // The opening is no mark, since no set piece comes so early.
        const Sound sound = invitation(kind, note < half ? note + half : (note - half) % notes_between_marks - half);
        for (int voice = 0; voice < sound.voices; ++voice) {
            add_note(song, note * patter_seconds, sound.pitch - 5 * voice, sound.velocity);
        }
    }
    return song;
}

/// With that kind alone. One that needs time between two hits gets it from a low rate.
inline Settings settings_inviting(CueKind kind) {
    const bool in_patter = kind < CueKind::hills && kind != CueKind::stairs;
    return {.landings_per_second = in_patter ? 1.5 : 0, .excitement = 1, .set_pieces = only({kind})};
}

}  // namespace sledsong::testing
