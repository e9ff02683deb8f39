#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sledsong::sheet {

struct Row {
    std::size_t number = 0;          ///< From 1, as a spreadsheet counts it.
    std::vector<std::string> cells;  ///< Without quotes or the spaces around them. The last is never empty.
    bool unclosed = false;           ///< A quotation mark has swallowed the rest of the text.
    bool comment = false;

    std::string_view at(std::optional<std::size_t> column) const {
        return column && *column < cells.size() ? std::string_view(cells[*column]) : std::string_view();
    }
};

enum class Comments { dropped, kept };

/// The first `most` rows that hold anything. A run of spaces counts as one separator.
std::vector<Row> rows_of(std::string_view text, char separator, std::size_t most,
                         Comments comments = Comments::dropped);

}  // namespace sledsong::sheet
