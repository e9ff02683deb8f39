#pragma once

#include <fluidsynth.h>

#include "audio.hpp"
#include "media/owned.hpp"

namespace sledsong::bench {

/// FluidSynth with one SoundFont, dry and quick, for one excerpt after another.
class Band {
public:
    explicit Band(const std::filesystem::path& soundfont);

    bool has_melody() const { return has_melody_; }

    /// The song has one port, with its drums on their own channel.
    Stereo played(const Song& song, double cents, double seconds);

private:
    media::Owned<fluid_settings_t, delete_fluid_settings> settings_{new_fluid_settings()};
    media::Owned<fluid_synth_t, delete_fluid_synth> synth_;
    bool has_melody_ = false;  ///< Rather than one kit of drums alone.
};

}  // namespace sledsong::bench
