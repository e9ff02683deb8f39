#pragma once

#include <string>
#include <string_view>

/// A sheet has no room for a mark that other programs would not trip over. So a hash of its bytes is kept in the
/// fraction of a second of its file's time, which any edit changes.
namespace sledsong::cli {

void stamp_sheet(const std::string& path, std::string_view bytes);

/// Whether writing the bytes there would lose someone's work.
bool holds_edited_sheet(const std::string& path, std::string_view bytes);

}  // namespace sledsong::cli
