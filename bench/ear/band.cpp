#include "band.hpp"

#include "music/performance.hpp"

namespace sledsong::bench {

Band::Band(const std::filesystem::path& soundfont) {
    for (int level = 0; level < LAST_LOG_LEVEL; ++level) fluid_set_log_function(level, nullptr, nullptr);
    fluid_settings_setnum(settings_.get(), "synth.sample-rate", sample_rate);
    for (const char* name : {"synth.reverb.active", "synth.chorus.active", "synth.lock-memory"})
        fluid_settings_setint(settings_.get(), name, 0);
    fluid_settings_setint(settings_.get(), "synth.polyphony", 128);
    synth_.reset(new_fluid_synth(settings_.get()));
    fluid_sfont_t* font =
        fluid_synth_get_sfont_by_id(synth_.get(), fluid_synth_sfload(synth_.get(), soundfont.c_str(), 1));
    has_melody_ = font != nullptr && fluid_sfont_get_preset(font, 0, 40) != nullptr;
}

Stereo Band::played(const Song& song, double cents, double seconds) {
    namespace midi = music::midi;
    constexpr int block_samples = 64;
    fluid_synth_t* synth = synth_.get();
    fluid_synth_system_reset(synth);
    for (int channel = 0; channel < music::channel_count; ++channel) {
        fluid_synth_set_gen(synth, channel, GEN_FINETUNE, static_cast<float>(cents));
        if (!has_melody_) fluid_synth_program_select(synth, channel, 1, 0, 0);
    }
    music::Performance performance(song, {});
    std::optional<Control> message = performance.next();
    Stereo sound(2 * static_cast<std::size_t>(seconds * sample_rate + block_samples));
    for (std::size_t at = 0; 2 * (at + block_samples) <= sound.size(); at += block_samples) {
        for (; message && message->seconds * sample_rate <= static_cast<double>(at) + 1.5 * block_samples;
             message = performance.next()) {
            const auto [when, status, first, second, port] = *message;
            const int channel = status % music::channel_count;
            const int kind = status - channel;
            if (kind == midi::note_on || kind == midi::note_off)
                fluid_synth_noteon(synth, channel, first, kind == midi::note_on ? second : 0);
            if (kind == midi::controller) fluid_synth_cc(synth, channel, first, second);
            if (kind == midi::program && has_melody_) fluid_synth_program_change(synth, channel, first);
        }
        fluid_synth_write_float(synth, block_samples, &sound[2 * at], 0, 2, &sound[2 * at], 1, 2);
    }
    return sound;
}

}  // namespace sledsong::bench
