#pragma once

#include "commands.hpp"
#include "media_work.hpp"

namespace sledsong::cli {

/// The files that `plan --bundle` writes. Errors name their file.
class BundleFolder {
public:
    /// Makes the folder, and finds before any planning what would stop the bundle.
    static Result<BundleFolder> open(const PlanRequest& request, const Inputs& inputs, const SongFile& file);

    /// Replaces all of the files that were there, or none.
    [[nodiscard]] std::optional<Error> fill(const Track& track) &&;

    std::string track_path() const { return path_of(".track.json"); }
    bool holds(const std::string& path) const;

private:
    std::string path_of(std::string_view ending) const;

    std::filesystem::path folder_;
    std::string name_;
    BundleSound sound_;
};

}  // namespace sledsong::cli
