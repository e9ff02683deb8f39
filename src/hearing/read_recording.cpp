#include <fmt/core.h>

#include "hearing/parting.hpp"
#include "hearing/pulse.hpp"
#include "sledsong/recording.hpp"

namespace sledsong {

Result<Song> hear_recording(std::span<const std::int16_t> samples, int channel_count,
                            const std::function<bool(double share)>& progress) {
    if (channel_count != 1 && channel_count != 2) return Error{"a recording is heard in one channel or two"};
    if (samples.size() / channel_count > std::size_t{max_recording_seconds} * recording_samples_per_second) {
        return Error{fmt::format("the recording is longer than the limit of {} minutes", max_recording_seconds / 60)};
    }
    const hearing::Sound sound(samples, channel_count);
    hearing::HeardNotes notes;
    hearing::Pulse pulse;
    for (hearing::Attention attention(sound, hearing::fitted_ear()); attention.advance();) {
        add_notes(attention, notes);
        add_pulse(attention, pulse);
        if (progress && !progress(static_cast<double>(attention.end_frame()) / sound.frame_count()))
            return Error{"cancelled", Error::Kind::cancelled};
    }
    Song song = parted(std::move(notes));
    song.beats = find_beats(pulse, song.notes);
    return song;
}

Result<Song> read_recording(std::span<const std::int16_t> samples) { return hear_recording(samples, 1); }

}  // namespace sledsong
