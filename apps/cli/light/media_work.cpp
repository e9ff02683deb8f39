#include "media_work.hpp"

#include <fmt/core.h>

#include "os/os.hpp"

namespace sledsong::cli {
namespace {

Error lack_for(std::string_view work) {
    return {fmt::format("{} needs sledsong-media beside this program; install it, or use the page with sledsong serve",
                        work),
            Error::Kind::failed};
}

}  // namespace

void load_media() { os::become(os::program_folder() / "sledsong-media"); }

ExitStatus run_render(const RenderRequest&, const Inputs&) { return complain(lack_for("render")); }
ExitStatus run_coaster(const CoasterRequest&, const Inputs&) { return complain(lack_for("coaster")); }

Result<SongFile> hear_recorded_song(const std::string&, std::optional<double>) {
    return lack_for("it is not a MIDI file, and a recording");
}

std::optional<Error> follow_recording(SongFile&, const std::string&) { return lack_for("--audio"); }
Result<TextDecoder> text_decoder_for(const std::string&) { return lack_for("--text-encoding"); }
Result<BundleSound> open_bundle_sound(const PlanRequest&, const SongFile&) { return lack_for("--bundle"); }
OutlineSource font_outlines() { return {}; }
void stop_other_programs() {}
std::string usual_soundfont() { return {}; }

}  // namespace sledsong::cli
