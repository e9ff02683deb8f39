#pragma once

#include "arranging.hpp"
#include "band.hpp"
#include "lesson.hpp"
#include "sledsong/lyrics.hpp"
#include "speech.hpp"

namespace sledsong::bench {

struct SungSong {
    Stereo sound;
    Lyrics lyrics;
};

/// What lessons are made of. Each kind has a folder, named as it is here.
struct Material {
    std::vector<std::filesystem::path> soundfonts;  ///< The first is used most.
    std::vector<Score> scores;
    std::vector<Speech> speech;
    std::vector<Stereo> instrumentals;
    std::vector<SungSong> sung;  ///< NAME.mp3 and NAME.lrc, with a time for each word.

    explicit Material(const std::filesystem::path& folder);
};

/// Makes lessons, on one thread.
class Studio {
public:
    explicit Studio(const Material& material);

    void record(Lesson& lesson, math::Random random);

private:
    Stereo record_score(Lesson& lesson, math::Random& random);
    Stereo record_over_instrumental(Lesson& lesson, math::Random& random) const;
    Stereo record_sung_song(Lesson& lesson, math::Random& random) const;
    Stereo played(const Song& song, math::Random& random);
    Stereo any_instrumental(math::Random& random) const;
    void add_singer(Stereo& sound, Lesson& lesson, std::vector<Note>& notes, bool raps, math::Random& random) const;

    const Material& material_;
    std::vector<Band> bands_;
};

}  // namespace sledsong::bench
