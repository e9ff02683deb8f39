#include "listen/phrases.hpp"

#include <algorithm>

namespace sledsong::listen {
namespace {

constexpr Lengths phrase_lengths{1.5, 3.5, 6, 9.5};
constexpr double phrase_cut_cost = 0.9;
/// For a wait that is long for its place, and for each second of it.
constexpr double breath_gain = 1;
constexpr double rest_gain_per_second = 0.5;
constexpr double longest_counted_rest_seconds = 1.5;
constexpr double entry_gain = 0.7;
/// Among even notes, only the bar lines and accents are left to go by.
constexpr double stress_gain = 0.15;
constexpr Marks phrase_marks{.start_gain = 0.7, .end_gain = 0.3, .full_seconds = 8};
constexpr double last_note_seconds = 1;

double breath_before(const LeadLine& line, int note) {
    constexpr int reach_notes = 6;
    // The song's start is a good edge wherever its first notes come back.
    if (note == 0) return phrase_cut_cost;
    const int first = std::max(0, note - reach_notes);
    const int last = std::min(count_of(line) - 1, note + reach_notes - 1);
    const double usual_seconds = (line[last].seconds - line[first].seconds) / (last - first);
    const double wait_seconds = line[note].seconds - line[note - 1].seconds;
    const bool tune_enters = line[note].lead == Lead::tune && line[note - 1].lead != Lead::tune;
    return breath_gain * (wait_seconds - usual_seconds) / (wait_seconds + usual_seconds) +
           rest_gain_per_second * std::min(wait_seconds, longest_counted_rest_seconds) + entry_gain * tune_enters +
           stress_gain * line[note].weight;
}

}  // namespace

Row row_of_notes(const LeadLine& line, bool is_heard) {
    Row row{.repeats = find_repeats(line, is_heard)};
    for (int i = 0; i < count_of(line); ++i) {
        row.seconds.push_back(line[i].seconds);
        row.edges.push_back(breath_before(line, i) - phrase_cut_cost);
    }
    row.seconds.push_back(line.back().seconds + last_note_seconds);
    return row;
}

std::vector<Piece> find_phrases(const Row& notes) { return cut(notes, phrase_lengths, phrase_marks); }

}  // namespace sledsong::listen
