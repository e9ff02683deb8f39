#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "json/json.hpp"
#include "settings/cue_names.hpp"
#include "settings/table.hpp"
#include "sheet/cells.hpp"
#include "sheet/sheet.hpp"
#include "sheet/table.hpp"
#include "sledsong/draft.hpp"

namespace sledsong {
namespace {

using sheet::Columns;
using sheet::Row;

constexpr std::size_t most_sheet_bytes = std::size_t{16} << 20U;

Error wrong(std::string_view column, std::string_view allowed, std::string_view cell) {
    return {fmt::format("the {} must be {}, not {}", column, allowed, json::json_string(cell.substr(0, 40)))};
}

/// A set piece in any of these columns is a landing from which it starts.
std::optional<Error> read_kind_and_move(const Row& row, const Columns& columns, DraftCue& cue) {
    const std::string_view kind = row.at(columns.kind);
    const std::string_view move = row.at(columns.move);
    if (!sheet::is_blank(kind) && !sheet::kind_in(kind)) return wrong("kind", "landing or takeoff", kind);
    if (!sheet::is_blank(move) && !is_set_piece(sheet::kind_in(move).value_or(CueKind::landing))) {
        return wrong("move", fmt::format("one of {}", fmt::join(settings::set_piece_names, ", ")), move);
    }
    for (const std::string_view cell : {row.at(columns.label), kind, move}) {
        const std::optional<CueKind> named = sheet::kind_in(cell);
        if (named && is_set_piece(*named)) {
            cue.move = named;
        } else if (named) {
            cue.kind = *named;
        }
    }
    if (cue.move && cue.kind == CueKind::takeoff) return Error{"a move starts on a landing, not on a takeoff"};
    return std::nullopt;
}

std::optional<Error> check_shape(const Row& row, const Columns& columns) {
    if (row.unclosed) return Error{"a quotation mark is never closed"};
    for (std::size_t i = columns.count.value_or(row.cells.size()); i < row.cells.size(); ++i) {
        if (sheet::number_in(row.cells[i]))
            return Error{"it has more cells than the header; is a decimal comma taken for a separator?"};
    }
    return std::nullopt;
}

Result<DraftCue> cue_in(const Row& row, const Columns& columns) {
    if (const auto fault = check_shape(row, columns)) return *fault;
    DraftCue cue{.seconds = sheet::seconds_in(row.at(columns.time)).value_or(-1)};
    if (cue.seconds < 0) return wrong("time", "seconds or M:SS", row.at(columns.time));
    if (!columns.count && row.at(0).ends_with('.') && !sheet::word_in(row.at(1)).empty() && !sheet::kind_in(row.at(1)))
        return Error{fmt::format("\"{:.40}\" numbers an item of a list, and is no time", row.at(0))};
    if (const auto fault = read_kind_and_move(row, columns, cue)) return *fault;
    if (const std::string_view cell = row.at(columns.strength); !sheet::is_blank(cell)) {
        cue.strength = sheet::number_in(cell).value_or(-1);
        if (cue.strength < 0 || cue.strength > 1) return wrong("strength", "from 0 to 1", cell);
    }
    if (const std::string_view cell = row.at(columns.rider); !sheet::is_blank(cell)) {
        const double most = settings::find_by_key("riders")->most;
        const double rider = sheet::number_in(cell).value_or(0);
        if (rider < 1 || rider > most || rider != std::floor(rider))
            return wrong("rider", fmt::format("from 1 to {}", most), cell);
        cue.rider = static_cast<int>(rider) - 1;
    }
    return cue;
}

/// "1,250" among times with decimal points may be a second and a quarter or twenty minutes, and so the other way round.
std::optional<Error> check_decimal_marks(const sheet::Table& table) {
    const auto marked = [&](const Row& row, char mark) {
        return std::ranges::count(row.at(table.columns.time), mark) > 0;
    };
    const auto count = [&](char mark) {
        return std::ranges::count_if(table.rows, [&](const Row& row) { return marked(row, mark); });
    };
    const auto [usual, other] = count('.') >= count(',') ? std::pair('.', ',') : std::pair(',', '.');
    for (const Row& row : table.rows) {
        const std::string_view time = row.at(table.columns.time);
        if (!marked(row, other) || marked(row, usual) || marked(row, ':') || time.size() - time.find(other) != 4)
            continue;
        return Error{fmt::format(
            R"(row {}: "{:.40}" may be in thousands, since the other times have "{}" as their decimal mark)",
            row.number, time, usual)};
    }
    return std::nullopt;
}

Result<sheet::Table> table_in(std::string_view bytes) {
    if (bytes.size() > most_sheet_bytes)
        return Error{fmt::format("larger than the limit of {} MB for a cue sheet", most_sheet_bytes >> 20U)};
    if (bytes.starts_with("PK\3\4")) return Error{"this is a spreadsheet's own file; save it as CSV"};
    // Only ASCII has a meaning here, and without marks and zero bytes it is the same in every usual encoding.
    for (const std::string_view mark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
        if (bytes.starts_with(mark)) bytes.remove_prefix(mark.size());
    }
    std::string text(bytes);
    std::erase(text, '\0');
    return sheet::table_of(text);
}

}  // namespace

bool sheet::is_cue_sheet(std::string_view bytes) {
    const Result<Table> table = table_in(bytes);
    return !table || (table->is_unmistakable && (table->columns.count || !table->rows.empty()));
}

std::vector<std::string> ignored_cue_columns(std::string_view bytes) {
    Result<sheet::Table> table = table_in(bytes);
    return table ? std::move(table->ignored_headings) : std::vector<std::string>{};
}

Result<std::vector<DraftCue>> read_cue_csv(std::string_view bytes) {
    const Result<sheet::Table> table = table_in(bytes);
    if (!table) return table.error();
    std::vector<DraftCue> cues;
    for (const Row& row : table->rows) {
        const Result<DraftCue> cue = cue_in(row, table->columns);
        if (!cue) return Error{fmt::format("row {}: {}", row.number, cue.error().message)};
        cues.push_back(*cue);
    }
    if (cues.empty()) return Error{"it holds no cues: no row starts with a time"};
    if (const auto fault = check_decimal_marks(*table)) return *fault;
    std::ranges::stable_sort(cues, {}, &DraftCue::seconds);
    return cues;
}

}  // namespace sledsong
