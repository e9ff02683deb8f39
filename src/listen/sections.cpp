#include "listen/sections.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace sledsong::listen {
namespace {

constexpr Lengths section_lengths{8, 14, 26, 42};
constexpr double section_cut_cost = 0.9;
constexpr double breath_share_of_edge = 0.3;
constexpr double loudness_change_gain = 2;
constexpr double register_change_gain = 0.5;
constexpr double change_reach_seconds = 6;
constexpr Marks section_marks{.start_gain = 1, .end_gain = 0.8, .full_seconds = 15};
/// For a cut that has the same phrase close by on both sides.
constexpr double splitting_cost = 0.5;
/// For a cut where a new phrase follows one that was heard before.
constexpr double news_gain = 1;
/// Two sections share a label if this much of them is the same phrases. It takes more if they open differently.
constexpr double least_shared_share = 0.45;
constexpr double least_shared_share_after_other_opening = 0.7;

int model_of(const std::vector<Piece>& phrases, int phrase) { return phrases[phrase].echo_of.value_or(phrase); }

/// 1 if the phrases on either side of a cut are the same, and less the further apart the nearest such two are.
double splitting(const std::vector<Piece>& phrases, int cut) {
    constexpr int widest = 2;
    for (int apart = 1; apart <= widest; ++apart) {
        for (int after = std::max(cut, apart); after < std::min(cut + apart, count_of(phrases)); ++after) {
            if (model_of(phrases, after) == model_of(phrases, after - apart)) return 1.0 / apart;
        }
    }
    return 0;
}

/// From 0 for none to 1.
double loudness_change(const Onsets& onsets, double seconds) {
    double before = 0;
    double after = 0;
    const int end = first_onset_from(onsets, seconds + change_reach_seconds);
    for (int i = first_onset_from(onsets, seconds - change_reach_seconds); i < end; ++i) {
        (onsets[i].seconds < seconds ? before : after) += onsets[i].loudness;
    }
    return std::abs(after - before) / std::max(after + before, 1.0);
}

double register_change(const LeadLine& line, int note) {
    constexpr double plain_semitones = 6;
    const auto mean_pitch = [&](int from, int direction) {
        double sum = 0;
        int count = 0;
        for (int i = from;
             i >= 0 && i < count_of(line) && std::abs(line[i].seconds - line[from].seconds) < change_reach_seconds;
             i += direction, ++count) {
            sum += line[i].pitch;
        }
        return sum / count;
    };
    return note == 0 ? 0 : std::min(1.0, std::abs(mean_pitch(note, 1) - mean_pitch(note - 1, -1)) / plain_semitones);
}

/// The repeats among the notes, as pairs of the phrases that begin on paired notes.
std::vector<Repeat> repeats_of_phrases(const std::vector<Piece>& phrases, const Row& notes) {
    std::vector<int> phrase_from(notes.edges.size(), -1);
    for (int i = 0; i < count_of(phrases); ++i) phrase_from[phrases[i].first] = i;
    std::vector<Repeat> repeats;
    for (const Repeat& of_notes : notes.repeats) {
        Repeat repeat;
        for (const Pair& pair : of_notes.pairs) {
            const int later = phrase_from[pair.later];
            if (later >= 0 && phrases[later].echo_of && phrase_from[pair.earlier] >= 0)
                repeat.pairs.push_back({phrase_from[pair.earlier], later});
        }
        if (!repeat.pairs.empty()) repeats.push_back(std::move(repeat));
    }
    return repeats;
}

Row row_of_phrases(const std::vector<Piece>& phrases, const Row& notes, const LeadLine& line, const Onsets& onsets) {
    Row row{.repeats = repeats_of_phrases(phrases, notes)};
    for (int i = 0; i < count_of(phrases); ++i) {
        const Piece& phrase = phrases[i];
        const double seconds = notes.seconds[phrase.first];
        row.seconds.push_back(seconds);
        row.edges.push_back(breath_share_of_edge * notes.edges[phrase.first] +
                            loudness_change_gain * loudness_change(onsets, seconds) +
                            register_change_gain * register_change(line, phrase.first) +
                            news_gain * (i > 0 && !phrase.echo_of && phrases[i - 1].echo_of) -
                            splitting_cost * splitting(phrases, i) - section_cut_cost);
    }
    row.seconds.push_back(notes.seconds.back());
    return row;
}

std::string label_of(int number) {
    constexpr int letters = 26;
    const std::string letter(1, static_cast<char>('A' + number % letters));
    return number < letters ? letter : label_of(number / letters - 1) + letter;
}

/// What a section is made of, with every echo under the index of its model.
struct Contents {
    int opening = 0;
    std::map<int, double> shares;  ///< Of its time, by phrase.
};

/// Gives each section in turn the label of the earlier one that it is most like, or a new one.
class Labeller {
public:
    std::string label_for(const Contents& contents) {
        std::map<int, double> shared;
        for (const auto& [phrase, share] : contents.shares) {
            for (const int label : labels_with_[phrase])
                shared[label] += std::min(share, first_with_label_[label].shares[phrase]);
        }
        int best = count_of(first_with_label_);
        double best_margin = 0;
        for (const auto& [label, share] : shared) {
            const bool opens_alike = first_with_label_[label].opening == contents.opening;
            const double margin = share - (opens_alike ? least_shared_share : least_shared_share_after_other_opening);
            if (margin <= best_margin) continue;
            best = label;
            best_margin = margin;
        }
        if (best == count_of(first_with_label_)) {
            first_with_label_.push_back(contents);
            for (const auto& entry : contents.shares) labels_with_[entry.first].push_back(best);
        }
        return label_of(best);
    }

private:
    std::vector<Contents> first_with_label_;
    std::map<int, std::vector<int>> labels_with_;  ///< By phrase.
};

}  // namespace

std::vector<Section> find_sections(const std::vector<Piece>& phrases, const Row& notes, const LeadLine& line,
                                   const Onsets& onsets) {
    const Row row = row_of_phrases(phrases, notes, line, onsets);
    const std::vector<Piece> pieces = cut(row, section_lengths, section_marks);
    std::vector<Section> sections;
    Labeller labeller;
    for (int i = 0; i < count_of(pieces); ++i) {
        const int first = pieces[i].first;
        const int end = i + 1 < count_of(pieces) ? pieces[i + 1].first : count_of(phrases);
        Contents contents{.opening = model_of(phrases, first)};
        for (int phrase = first; phrase < end; ++phrase) {
            contents.shares[model_of(phrases, phrase)] +=
                (row.seconds[phrase + 1] - row.seconds[phrase]) / (row.seconds[end] - row.seconds[first]);
        }
        sections.push_back({first, labeller.label_for(contents)});
    }
    return sections;
}

}  // namespace sledsong::listen
