#include <fmt/core.h>

#include "commands.hpp"
#include "cue_text.hpp"
#include "endings.hpp"
#include "input.hpp"
#include "output.hpp"
#include "planning.hpp"
#include "sheet_stamp.hpp"

namespace sledsong::cli {

ExitStatus run_cues(const CuesRequest& request, const Inputs& inputs) {
    const Result<Settings> chosen = settings_for(request.planning);
    if (!chosen) return complain(chosen.error());
    const Result<Edits> edits = edits_for(request.planning);
    if (!edits) return complain(edits.error());
    const Result<SongFile> file = load_song(request.song_path, request.planning.text_encoding, chosen->to_seconds);
    if (!file) return complain(request.song_path, file.error());
    const std::string path = output_or(request.output_path, request.song_path, ".cues.csv");
    if (const auto fault = check_output(path, inputs)) return complain(path, *fault);
    if (const auto fault = check_ending(path, Contents::cue_sheet)) return complain(path, *fault);

    const Result<DirectedDraft> draft = draft_directed_cues(file->song, *chosen, edits->directions);
    if (!draft) return complain(request.song_path, draft.error());
    const std::string sheet = write_cue_csv(draft->cues);
    if (!request.force && path != standard_output && holds_edited_sheet(path, sheet))
        return complain(path, {"it seems to have been edited; give -o another name, or --force to replace it"});
    if (const auto fault = write_whole(path, sheet)) return complain(path, *fault);
    print_unmet(draft->unmet_directions);
    if (path == standard_output) return ExitStatus::done;
    stamp_sheet(path, sheet);
    fmt::print("Saved {} in {}; edit it, then plan with --cues{}\n", counted(draft->cues.size(), "cue"),
               printable(path), edits->directions.empty() ? "" : " and the same --direct");
    return ExitStatus::done;
}

}  // namespace sledsong::cli
