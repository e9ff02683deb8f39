// fit_tune FOLDER         scores each labelled song with networks that were fitted without it
// fit_tune FOLDER FILE    fits on all of them, scores them, and writes the networks to FILE as C++
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <map>

#include "fitting.hpp"
#include "listen/lead.hpp"
#include "sledsong/line.hpp"

namespace sledsong::bench {
namespace {

struct Score {
    double played = 0;  ///< The share of the tune's notes with a hit on them, or on another of them within 3 frames.
    double only = 0;    ///< The share of hits that are on the tune, where its notes are at most 1 s apart.
    double pitch = 0;   ///< The share of those that have its pitch, in any octave.
};

/// For a rider who hits every leading chord that is 4 frames or more after his last hit.
Score score_of(const Labelled& piece, const listen::TuneNetworks& networks) {
    const listen::Onsets onsets = listen::find_onsets(piece.song.notes);
    const auto frame_of = [&](double seconds) { return (seconds - onsets.front().seconds) * frames_per_second; };
    const auto next_note = [&](double frame) {
        return std::ranges::lower_bound(piece.tune, frame, {}, [&](TuneNote note) { return frame_of(note.seconds); });
    };
    std::vector<double> good_frames;
    double last_frame = -4;
    int strays = 0;
    int right_pitches = 0;
    for (const listen::Chord& chord : lead_chords(onsets, find_tune(onsets, piece.song, networks))) {
        const double frame = std::round(frame_of(chord.seconds));
        if (chord.lead == listen::Lead::none || frame < last_frame + 4) continue;
        last_frame = frame;
        const auto next = next_note(frame - 0.51);
        if (next == piece.tune.end()) break;
        if (frame_of(next->seconds) <= frame + 0.51) {
            good_frames.push_back(frame);
            right_pitches +=
                piece.doubles_tune({.onset_seconds = next->seconds, .pitch = static_cast<std::uint8_t>(chord.pitch)});
        } else {
            strays += next != piece.tune.begin() && next->seconds - std::prev(next)->seconds <= 1;
        }
    }
    const auto played = std::ranges::count_if(piece.tune, [&](TuneNote note) {
        const auto hit = std::ranges::upper_bound(good_frames, frame_of(note.seconds) - 3.5);
        return hit != good_frames.end() && *hit < frame_of(note.seconds) + 3.5;
    });
    const double good = std::max(listen::count_of(good_frames), 1);
    return {static_cast<double>(played) / listen::count_of(piece.tune), good / (good + strays), right_pitches / good};
}

void print_scores(const std::vector<Labelled>& pieces, const std::vector<listen::TuneNetworks>& folds) {
    const auto print = [](const std::string& name, const std::vector<Score>& scores) {
        fmt::print("{:32}", name);
        for (const auto figure : {&Score::played, &Score::only, &Score::pitch}) {
            double sum = 0;
            for (const Score& score : scores) sum += score.*figure;
            fmt::print("{:8.3f}", sum / listen::count_of(scores));
        }
        fmt::print("\n");
    };
    fmt::print("{:32}{:>8}{:>8}{:>8}\n", "", "played", "only", "pitch");
    std::map<std::string, std::vector<Score>> groups;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const Score score = score_of(pieces[i], folds[i % folds.size()]);
        print(pieces[i].name, {score});
        groups["all"].push_back(score);
        groups["all " + pieces[i].kind()].push_back(score);
        groups["all " + pieces[i].kind() + ", one velocity"].push_back(
            score_of(without_touch(pieces[i]), folds[i % folds.size()]));
    }
    for (const auto& [name, scores] : groups) print(name, scores);
}

std::string text_of(const listen::Network::Layer& layer) {
    std::string text;
    for (const float weight : layer) text += fmt::format("{}{:.3f}", text.empty() ? "{" : ",", weight);
    return text + "}";
}

std::string text_of(const listen::Network& network) {
    std::string text = fmt::format("{{\n{},\n{},\n{:.3f},\n{{{{\n", text_of(network.biases), text_of(network.outputs),
                                   network.output_bias);
    for (const auto& layer : network.inputs) {
        if (layer != listen::Network::Layer{}) text += text_of(layer) + ",\n";
    }
    return text + "}}}";
}

bool write_networks(const char* path, const listen::TuneNetworks& networks) {
    std::ofstream file(path);
    file << "// Written by bench/tune. docs/listening.md credits the songs and labels that these were fitted on.\n"
            "#include \"listen/tune.hpp\"\n\nnamespace sledsong::listen {\n\n// clang-format off\n"
            "const TuneNetworks fitted_networks{"
         << text_of(networks.first) << ", " << text_of(networks.second)
         << "};\n// clang-format on\n\n}  // namespace sledsong::listen\n";
    return file.flush().good();
}

std::vector<listen::TuneNetworks> fit_folds(const std::vector<Labelled>& pieces, std::size_t count) {
    std::vector<listen::TuneNetworks> folds;
    for (std::size_t fold = 0; fold < count; ++fold) {
        std::vector<Labelled> others;
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            if (i % count != fold) others.push_back(pieces[i]);
        }
        folds.push_back(fit_networks(others));
    }
    return folds;
}

}  // namespace
}  // namespace sledsong::bench

int main(int argc, char** argv) {
    using namespace sledsong::bench;
    constexpr std::size_t fold_count = 4;
    const auto pieces = argc == 2 || argc == 3 ? read_labelled(argv[1]) : std::vector<Labelled>{};
    if (pieces.size() < fold_count) {
        fmt::print(stderr, "usage: fit_tune FOLDER [FILE], with {} or more labelled songs in FOLDER\n", fold_count);
        return 2;
    }
    const auto folds = argc == 2 ? fit_folds(pieces, fold_count) : std::vector{fit_networks(pieces)};
    print_scores(pieces, folds);
    if (argc == 2 || write_networks(argv[2], folds.front())) return 0;
    fmt::print(stderr, "fit_tune: cannot write {}\n", argv[2]);
    return 1;
}
