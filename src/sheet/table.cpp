#include "sheet/table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "sheet/cells.hpp"

namespace sledsong::sheet {
namespace {

constexpr std::size_t most_rows = 250'000;
constexpr std::size_t most_title_rows = 40;

using Column = std::optional<std::size_t> Columns::*;
constexpr auto column_names = std::to_array<std::pair<std::string_view, Column>>({
    {"time", &Columns::time},
    {"times", &Columns::time},
    {"timesec", &Columns::time},
    {"timeseconds", &Columns::time},
    {"seconds", &Columns::time},
    {"start", &Columns::time},
    {"onset", &Columns::time},
    {"kind", &Columns::kind},
    {"strength", &Columns::strength},
    {"move", &Columns::move},
    {"wantedmove", &Columns::move},
    {"setpiece", &Columns::move},
    {"rider", &Columns::rider},
    {"label", &Columns::label},
    {"name", &Columns::label},
});

struct Header {
    Columns columns;
    int known = 0;
    std::size_t row = 0;
    char separator = 0;
    std::string repeated;
    std::vector<std::pair<std::size_t, std::string>> unknown;
};

bool starts_with_number(const Row& row) {
    const auto first = std::ranges::find_if_not(row.cells, &std::string::empty);
    return first != row.cells.end() && first->find_first_of("0123456789.,+-") == 0;
}

/// A label or a comment may hold the very words of a header.
bool is_only_like_header(const Row& row, const Header& header) {
    // "Time after time" is a title.
    if (header.separator == ' ' && header.known < std::ssize(row.cells)) return true;
    if (starts_with_number(row)) return true;
    if (row.comment && (!header.repeated.empty() || (header.known < 2 && row.at(0) != "#"))) return true;
    return header.known < 2 &&
           std::ranges::any_of(row.cells, [](const std::string& cell) { return seconds_in(cell).has_value(); });
}

Header header_in(const Row& row, char separator) {
    Header header{.columns = {.count = row.cells.size()}, .row = row.number, .separator = separator};
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        const std::string word = word_in(row.cells[i]);
        if (!word.empty() && std::ranges::count(column_names, word, [](const auto& entry) { return entry.first; }) == 0)
            header.unknown.emplace_back(i, row.cells[i]);
        for (const auto& [name, column] : column_names) {
            if (name != word) continue;
            if (header.columns.*column) header.repeated = row.cells[i];
            header.columns.*column = i;
            ++header.known;
        }
    }
    return header.columns.time && !is_only_like_header(row, header) ? header : Header{};
}

/// The row that names the most columns.
Header find_header(std::string_view text, Comments comments) {
    Header best;
    for (const char separator : {'\t', ';', ',', '|', ' '}) {
        for (const Row& row : rows_of(text, separator, most_title_rows, comments)) {
            Header header = header_in(row, separator);
            if (header.known > best.known) best = std::move(header);
        }
    }
    return best;
}

std::vector<Row> rows_below_titles(std::string_view text, char separator) {
    const auto is_title = [&](const Row& row) {
        if (row.unclosed || row.at(0).empty() || row.at(0).find_first_of("0123456789.,+-#") == 0) return false;
        return separator == ' ' || !(seconds_in(row.at(1)) || kind_in(row.at(1)));
    };
    std::vector<Row> rows = rows_of(text, separator, most_rows + 1);
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, is_title));
    return rows;
}

/// The first under which the most rows start with a time, so that a comma is a decimal one where it can be.
char separator_without_header(std::string_view text) {
    char best = '\t';
    std::ptrdiff_t most = 0;
    for (const char separator : {'\t', ';', '|', ' ', ','}) {
        const std::ptrdiff_t timed =
            std::ranges::count_if(rows_of(text, separator, 4 * most_title_rows),
                                  [](const Row& row) { return seconds_in(row.at(0)).has_value(); });
        if (timed > most) std::tie(best, most) = std::pair(separator, timed);
    }
    return best;
}

/// A row for each cell, if they are all times that rise as they are read.
std::optional<std::vector<Row>> as_running_list(const std::vector<Row>& rows) {
    std::vector<Row> list;
    double last_seconds = -1;
    for (const Row& row : rows) {
        for (std::string_view cell : row.cells) {
            if (cell.ends_with(',')) cell.remove_suffix(1);
            const double seconds = seconds_in(cell).value_or(-1);
            if (seconds <= last_seconds) return std::nullopt;
            last_seconds = seconds;
            list.push_back({row.number, {std::string(cell)}});
        }
    }
    return list;
}

Table table_without_header(std::string_view text) {
    const char separator = separator_without_header(text);
    std::vector<Row> rows = rows_below_titles(text, separator);
    if (std::ranges::any_of(rows, [](const Row& row) { return kind_in(row.at(1)).has_value(); })) {
        return {{.time = 0, .kind = 1, .strength = 2, .move = 3, .rider = 4}, std::move(rows)};
    }
    // Audacity's labels are a start, an end and any text.
    const bool labels =
        separator == '\t' && std::ranges::all_of(rows, [](const Row& row) { return row.cells.size() <= 2; });
    const bool untitled = rows.size() == rows_of(text, separator, most_rows + 1).size();
    if (auto list = labels ? std::nullopt : as_running_list(rows)) return {{.time = 0}, *std::move(list), {}, untitled};
    const auto is_label = [&](const Row& row) {
        return row.cells.size() == 1 || (separator == '\t' && row.at(0).find_first_of(".,") != std::string_view::npos &&
                                         seconds_in(row.at(1)) >= seconds_in(row.at(0)));
    };
    const bool unmistakable = untitled && std::ranges::all_of(rows, is_label);
    return {{.time = 0, .label = 2}, std::move(rows), {}, unmistakable};
}

/// What stands above a header is skipped as its title, which may be a year but not a list of times.
std::optional<Error> check_titles(std::string_view text, const Header& header) {
    int count = 0;
    for (const Row& row : rows_of(text, header.separator, most_title_rows)) {
        const std::string_view cell = row.at(header.columns.time);
        if (row.number >= header.row || !seconds_in(cell)) continue;
        if (++count > 1 || cell.find_first_of(".,") != std::string_view::npos)
            return Error{fmt::format("row {}: a time stands above the header in row {}", row.number, header.row)};
    }
    return std::nullopt;
}

}  // namespace

Result<Table> table_of(std::string_view text) {
    Header header = find_header(text, Comments::dropped);
    // REAPER heads its first column with "#", and NumPy writes its header as a comment.
    if (header.known == 0) header = find_header(text, Comments::kept);
    if (const auto fault = check_titles(text, header)) return *fault;
    if (!header.repeated.empty()) {
        return Error{
            fmt::format("row {}: \"{:.40}\" names the same column as an earlier heading", header.row, header.repeated)};
    }
    Table table = header.known > 0 ? Table{header.columns, rows_of(text, header.separator, most_rows + 1)}
                                   : table_without_header(text);
    if (table.rows.size() > most_rows) return Error{fmt::format("it has more rows than the limit of {}", most_rows)};
    // Two sheets that were joined repeat the header.
    std::erase_if(table.rows, [&](const Row& row) {
        return row.number <= header.row || header_in(row, header.separator).columns == table.columns;
    });
    for (const auto& unknown : header.unknown) {
        if (std::ranges::any_of(table.rows, [&](const Row& row) { return !is_blank(row.at(unknown.first)); }))
            table.ignored_headings.push_back(unknown.second);
    }
    return table;
}

}  // namespace sledsong::sheet
