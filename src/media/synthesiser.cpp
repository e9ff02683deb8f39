#include "media/synthesiser.hpp"

#include <fluidsynth.h>
#include <glib.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace sledsong::media {
namespace {

namespace midi = music::midi;

/// FluidSynth heeds messages only between blocks of this many samples.
constexpr int block_samples = 64;
/// It also holds a new note back for one block. Sent this much early, a message lands within half a block of its time.
constexpr int lead_samples = block_samples + block_samples / 2;
constexpr std::int64_t chunk_samples = 128 * block_samples;
/// Played unheard before a cut into the middle of the music, so that the notes held across it sound.
constexpr double warm_up_seconds = 10;

void set_controller(fluid_synth_t* synth, int channel, int controller, int value) {
    constexpr int all_notes_off = 123;
    // Those above it switch omni and mono modes, by which FluidSynth would shut other channels off. A General MIDI
    // player only ends the notes.
    fluid_synth_cc(synth, channel, std::min(controller, all_notes_off), value);
}

void perform(fluid_synth_t* synth, const Control& message) {
    const int channel = message.port * music::channel_count + message.status % music::channel_count;
    switch (message.status & 0xF0) {
    case midi::note_off: fluid_synth_noteoff(synth, channel, message.data1); break;
    case midi::note_on: fluid_synth_noteon(synth, channel, message.data1, message.data2); break;
    case midi::key_pressure: fluid_synth_key_pressure(synth, channel, message.data1, message.data2); break;
    case midi::controller: set_controller(synth, channel, message.data1, message.data2); break;
    case midi::program: fluid_synth_program_change(synth, channel, message.data1); break;
    case midi::channel_pressure: fluid_synth_channel_pressure(synth, channel, message.data1); break;
    case midi::pitch_bend: fluid_synth_pitch_bend(synth, channel, message.data2 * 128 + message.data1); break;
    default: break;
    }
}

/// FluidSynth hands a file that it cannot read to libinstpatch, which complains through GLib.
bool load_quietly(fluid_synth_t* synth, const std::filesystem::path& path) {
    const GLogFunc usual =
        g_log_set_default_handler([](const gchar*, GLogLevelFlags, const gchar*, gpointer) {}, nullptr);
    const bool loaded = fluid_synth_sfload(synth, path.c_str(), 1) != FLUID_FAILED;
    g_log_set_default_handler(usual, nullptr);
    return loaded;
}

/// By itself FluidSynth has drums only on the first port.
void set_drum_channels(fluid_synth_t* synth) {
    constexpr int drum_bank = 128;
    for (int channel = music::drum_channel; channel < music::synthesiser_channels; channel += music::channel_count) {
        fluid_synth_set_channel_type(synth, channel, CHANNEL_TYPE_DRUM);
        fluid_synth_bank_select(synth, channel, drum_bank);
    }
}

}  // namespace

struct Synthesiser::Fluid {
    Owned<fluid_settings_t, delete_fluid_settings> settings{new_fluid_settings()};
    Owned<fluid_synth_t, delete_fluid_synth> synth;
};

Synthesiser::Synthesiser(std::unique_ptr<Fluid> fluid) : fluid_(std::move(fluid)) {}
Synthesiser::Synthesiser(Synthesiser&& other) noexcept = default;
Synthesiser& Synthesiser::operator=(Synthesiser&& other) noexcept = default;
Synthesiser::~Synthesiser() = default;

std::string default_soundfont() {
    std::vector<std::filesystem::path> folders{g_get_user_data_dir()};
    for (const char* const* folder = g_get_system_data_dirs(); *folder != nullptr; ++folder)
        folders.emplace_back(*folder);
    std::filesystem::path path;
    for (const std::filesystem::path& folder : folders) {
        for (const char* place : {"soundfonts", "sounds/sf2"}) {
            path = folder / place / "FluidR3_GM.sf2";
            if (std::error_code absent; std::filesystem::exists(path, absent)) return path.string();
        }
    }
    return path.string();
}

Result<Synthesiser> Synthesiser::with_soundfont(const std::filesystem::path& path) {
    for (int level = 0; level < LAST_LOG_LEVEL; ++level) fluid_set_log_function(level, nullptr, nullptr);
    if (access(path.c_str(), R_OK) != 0) return Error{"cannot read it: " + std::generic_category().message(errno)};
    if (fluid_is_soundfont(path.c_str()) == 0) return Error{"not a SoundFont (.sf2 or .sf3)"};

    auto fluid = std::make_unique<Fluid>();
    fluid_settings_t* settings = fluid->settings.get();
    fluid_settings_setnum(settings, "synth.sample-rate", samples_per_second);
    fluid_settings_setnum(settings, "synth.gain", 1);
    fluid_settings_setint(settings, "synth.polyphony", 512);
    fluid_settings_setint(settings, "synth.midi-channels", music::synthesiser_channels);
    fluid_settings_setint(settings, "synth.lock-memory", 0);
    // Only the instruments in use are read, out of a file of 148 MB.
    fluid_settings_setint(settings, "synth.dynamic-sample-loading", 1);
    fluid->synth.reset(new_fluid_synth(settings));
    if (!fluid->synth) return Error{"cannot start FluidSynth", Error::Kind::failed};
    set_drum_channels(fluid->synth.get());
    if (!load_quietly(fluid->synth.get(), path)) return Error{"the SoundFont is damaged"};
    return Synthesiser(std::move(fluid));
}

std::optional<Error> Synthesiser::play(const Song& song, Excerpt excerpt, double start_seconds, double duration_seconds,
                                       Soundtrack& soundtrack, const Progress& progress) && {
    fluid_synth_t* synth = fluid_->synth.get();
    excerpt.from_seconds = std::max({excerpt.from_seconds, start_seconds - warm_up_seconds, 0.0});
    music::Performance performance(song, excerpt);
    std::optional<Control> message = performance.next();
    const auto sample_of = [&](double seconds) { return sample_at(seconds - start_seconds) - lead_samples; };

    const std::int64_t end = sample_at(duration_seconds);
    const std::int64_t warm_up_chunks = std::max<std::int64_t>(-sample_of(excerpt.from_seconds), 0) / chunk_samples + 1;
    std::vector<Sample> chunk(chunk_samples);
    for (std::int64_t start = -warm_up_chunks * chunk_samples; start < end; start += chunk_samples) {
        for (int block = 0; block < chunk_samples; block += block_samples) {
            for (; message && sample_of(message->seconds) <= start + block; message = performance.next()) {
                perform(synth, *message);
            }
            fluid_synth_write_float(synth, block_samples, &chunk[block], 0, 2, &chunk[block], 1, 2);
        }
        if (start < 0) continue;
        if (auto fault = soundtrack.append(std::span(chunk).first(std::min(chunk_samples, end - start)))) return fault;
        if (progress) progress(static_cast<double>(start) / static_cast<double>(end));
    }
    return std::nullopt;
}

}  // namespace sledsong::media
