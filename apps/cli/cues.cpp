#include <fmt/core.h>

#include "commands.hpp"
#include "endings.hpp"
#include "input.hpp"
#include "output.hpp"
#include "planning.hpp"

namespace sledsong::cli {

ExitStatus run_cues(const CuesRequest& request, const Inputs& inputs) {
    const Result<Settings> chosen = settings_for(request.planning);
    if (!chosen) return complain(chosen.error());
    const Result<SongFile> file = load_song(request.song_path, request.planning.text_encoding, chosen->to_seconds);
    if (!file) return complain(request.song_path, file.error());
    const std::string path = output_or(request.output_path, request.song_path, ".cues.csv");
    if (const auto fault = check_output(path, inputs)) return complain(path, *fault);
    if (const auto fault = check_ending(path, Contents::cue_sheet)) return complain(path, *fault);

    const Result<std::vector<DraftCue>> cues = draft_cues(file->song, *chosen);
    if (!cues) return complain(request.song_path, cues.error());
    if (const auto fault = write_whole(path, write_cue_csv(*cues))) return complain(path, *fault);
    if (path == standard_output) return ExitStatus::done;
    fmt::print("Saved {} in {}; edit it, then plan with --cues\n", counted(cues->size(), "cue"), printable(path));
    return ExitStatus::done;
}

}  // namespace sledsong::cli
