#include "sheet/rows.hpp"

#include <algorithm>
#include <utility>

namespace sledsong::sheet {
namespace {

/// With the bytes of a no-break space, and the apostrophe by which a spreadsheet keeps a cell as text.
constexpr std::string_view padding = " \t\xC2\xA0'";

std::string unpadded(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of(padding);
    return first == std::string_view::npos
               ? ""
               : std::string(cell.substr(first, cell.find_last_not_of(padding) + 1 - first));
}

/// A spreadsheet's errors start in the same way.
bool is_comment(std::string_view cell) {
    const bool error =
        cell == "#N/A" || (cell.find(' ') == std::string_view::npos && (cell.ends_with('!') || cell.ends_with('?')));
    return cell.starts_with('#') && !error;
}

/// Takes one cell from the front of the text, up to the character that ends it.
std::string take_cell(std::string_view& text, char separator, bool& unclosed) {
    std::string cell;
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    while (text.starts_with('"')) {
        const std::size_t close = text.find('"', 1);
        unclosed = close == std::string_view::npos;
        cell += text.substr(1, close - 1);
        text.remove_prefix(unclosed ? text.size() : close + 1);
        if (text.starts_with('"')) cell += '"';
    }
    const auto ends = [&](char letter) { return letter == separator || letter == '\r' || letter == '\n'; };
    const auto length = static_cast<std::size_t>(std::ranges::find_if(text, ends) - text.begin());
    cell += text.substr(0, length);
    text.remove_prefix(length);
    return unpadded(cell);
}

}  // namespace

std::vector<Row> rows_of(std::string_view text, char separator, std::size_t most, Comments comments) {
    std::vector<Row> rows;
    for (std::size_t number = 1; !text.empty() && rows.size() < most; ++number) {
        Row row{.number = number};
        std::size_t empty_cells = 0;
        for (char end = separator; end == separator && !text.empty();) {
            if (std::string cell = take_cell(text, separator, row.unclosed); cell.empty()) {
                ++empty_cells;
            } else {
                row.cells.resize(row.cells.size() + std::exchange(empty_cells, 0));
                row.cells.push_back(std::move(cell));
            }
            if (text.empty()) break;
            end = text.front();
            text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
        }
        // Audacity follows a label with a row of frequencies that starts with a backslash.
        row.comment = is_comment(row.at(0)) || row.at(0) == "\\";
        const bool wanted = !row.comment || comments == Comments::kept;
        if (row.unclosed || (!row.cells.empty() && wanted)) rows.push_back(std::move(row));
    }
    return rows;
}

}  // namespace sledsong::sheet
