#include <fmt/core.h>
#include <gtest/gtest.h>

#include "settings/presets.hpp"
#include "settings/values.hpp"
#include "support/files.hpp"

namespace sledsong::settings {
namespace {

/// The rows must be the whole of a table: between its rule and a blank line.
void expect_documented(const std::string& rows) {
    const std::string page = testing::contents_of(testing::project_file("docs/settings.md"));
    EXPECT_NE(page.find("---|\n" + rows + "\n"), std::string::npos) << "docs/settings.md needs this table:\n" << rows;
}

TEST(SettingsPage, ListsEverySetting) {
    std::string rows;
    for (const Setting& setting : table()) {
        rows += fmt::format("| `--{}` | `{}` | {} | {} | {} |\n", setting.flag, setting.key, allowed_text(setting),
                            text_of(setting.member.get({})), setting.help);
    }
    expect_documented(rows);
}

TEST(SettingsPage, ListsWhatEachPresetChanges) {
    std::string rows;
    for (const Preset& preset : presets().subspan(1)) {
        std::string flags;
        for (const Setting& setting : table()) {
            const Value value = setting.member.get(preset.settings);
            if (value != setting.member.get({})) flags += fmt::format(" --{} {}", setting.flag, text_of(value));
        }
        rows += fmt::format("| `{}` | `{}` |\n", preset.name, flags.substr(1));
    }
    expect_documented(rows);
}

}  // namespace
}  // namespace sledsong::settings
