#pragma once

#include <map>
#include <string>
#include <vector>

namespace sledsong::music {

enum class Damage {
    wrong_length,
    stray_bytes,
    cut_short,
    bytes_after_end,
    data_over_127,
    no_status,
    system_message,
    bad_tempo,
};

/// Gathers what is wrong with a file into one warning for each kind of damage, however often it occurs.
class DamageLog {
public:
    /// `track` counts from 0.
    void record(Damage damage, std::size_t track);
    std::vector<std::string> warnings() const;

private:
    struct Extent {
        std::size_t first_track = 0;
        bool other_tracks = false;
    };
    std::map<Damage, Extent> extents_;
};

}  // namespace sledsong::music
