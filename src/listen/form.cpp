#include "listen/form.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "listen/cutting.hpp"

namespace sledsong::listen {
namespace {

constexpr Lengths phrase_lengths{1.5, 3.5, 7, 10};
constexpr Lengths section_lengths{6, 14, 30, 44};

LeadLine lead_line_of(const std::vector<Chord>& chords) {
    LeadLine line;
    for (int i = 0; i < count_of(chords); ++i) {
        if (chords[i].lead != Lead::none) line.push_back({chords[i], i});
    }
    return line;
}

double loudness_change(const Onsets& onsets, double seconds, double reach_seconds) {
    double before = 0;
    double after = 0;
    const int end = first_onset_from(onsets, seconds + reach_seconds);
    for (int i = first_onset_from(onsets, seconds - reach_seconds); i < end; ++i) {
        (onsets[i].seconds < seconds ? before : after) += onsets[i].loudness;
    }
    return std::abs(after - before) / std::max(after + before, 1.0);
}

double breath_before(const LeadLine& line, int note) {
    const int first = std::max(0, note - 6);
    const int last = std::min(count_of(line) - 1, note + 5);
    const double usual = (line[last].seconds - line[first].seconds) / (last - first);
    const double wait = line[note].seconds - line[note - 1].seconds;
    return 2 * wait / (wait + usual) - 1 + 0.5 * std::min(wait, 1.5) +
           0.7 * (line[note].lead == Lead::tune && line[note - 1].lead != Lead::tune);
}

void mark_repeat_edges(Row& row, double full_seconds) {
    for (const Repeat& repeat : row.repeats) {
        const auto [first, last] = std::pair(repeat.pairs.front(), repeat.pairs.back());
        const double gain = std::min(1.0, (row.seconds[last.later + 1] - row.seconds[first.later]) / full_seconds);
        for (const int item : {first.earlier, first.later, last.earlier + 1, last.later + 1}) {
            if (item < count_of(row.edges)) row.edges[item] += 0.5 * gain;
        }
    }
}

std::string label_of(int number) {
    const std::string letter(1, static_cast<char>('A' + number % 26));
    return number < 26 ? letter : label_of(number / 26 - 1) + letter;
}

}  // namespace

void find_form(Listening& heard, const Onsets& onsets) {
    const LeadLine line = lead_line_of(heard.chords);
    Row notes{.repeats = find_repeats(line)};
    for (int i = 0; i < count_of(line); ++i) {
        notes.seconds.push_back(line[i].seconds);
        notes.edges.push_back(i == 0 ? 1 : breath_before(line, i) + 0.1 * line[i].weight - 1);
    }
    notes.seconds.push_back(line.back().seconds + 1);
    mark_repeat_edges(notes, 10);
    const std::vector<Piece> phrases = cut(notes, phrase_lengths);

    Row row;
    for (int i = 0; i < count_of(phrases); ++i) {
        const LeadNote& first = line[phrases[i].first];
        heard.phrases.push_back({.first_chord = first.chord, .echo_of = phrases[i].echo_of});
        row.seconds.push_back(first.seconds);
        row.edges.push_back(0.3 * notes.edges[phrases[i].first] + 2 * loudness_change(onsets, first.seconds, 6) - 0.7);
        const std::optional<int> model = phrases[i].echo_of;
        if (!model) continue;
        const Repeat::Pair* last = row.repeats.empty() ? nullptr : &row.repeats.back().pairs.back();
        if (last && last->later == i - 1 && phrases[last->earlier + 1].echo_of.value_or(last->earlier + 1) == *model) {
            row.repeats.back().pairs.push_back({last->earlier + 1, i});
        } else {
            row.repeats.push_back({{{*model, i}}});
        }
    }
    row.seconds.push_back(notes.seconds.back());
    mark_repeat_edges(row, 15);
    int labels = 0;
    for (const Piece& section : cut(row, section_lengths)) {
        heard.sections.push_back(
            {section.first, section.echo_of ? heard.sections[*section.echo_of].label : label_of(labels++)});
    }
    for (int i = 0, section = 0; i < count_of(phrases); ++i) {
        section += section + 1 < count_of(heard.sections) && heard.sections[section + 1].first_phrase == i;
        heard.phrases[i].section = section;
    }
}

}  // namespace sledsong::listen
