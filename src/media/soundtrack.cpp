#include "media/soundtrack.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

namespace sledsong::media {
namespace {

/// -1.5 dB: lossy coding overshoots a little.
constexpr double wanted_peak = 0.84;
/// Beyond this there is only hiss to raise.
constexpr double most_gain = 100;

Error unstorable() {
    return {"cannot write the sound beside it: " + std::generic_category().message(errno), Error::Kind::failed};
}

}  // namespace

Result<Soundtrack> Soundtrack::in_folder(const std::filesystem::path& folder) {
    std::string name = folder / ".sledsong-XXXXXX";
    const int descriptor = mkostemp(name.data(), O_CLOEXEC);
    if (descriptor < 0) return unstorable();
    unlink(name.c_str());
    std::FILE* file = fdopen(descriptor, "w+");
    if (file == nullptr) return unstorable();
    // Unbuffered, so that a full disk fails the write that met it.
    (void)std::setvbuf(file, nullptr, _IONBF, 0);
    return Soundtrack(file);
}

std::optional<Error> Soundtrack::append(std::span<const Sample> samples) {
    if (std::fwrite(samples.data(), sizeof(Sample), samples.size(), file_.get()) != samples.size()) return unstorable();
    sample_count_ += std::ssize(samples);
    for (const Sample sample : samples) peak_ = std::max({peak_, std::abs(sample.left), std::abs(sample.right)});
    return std::nullopt;
}

std::optional<Error> Soundtrack::append_silence(std::int64_t sample_count) {
    static constexpr std::array<Sample, 4096> silence{};
    for (; sample_count > 0; sample_count -= std::ssize(silence)) {
        if (auto fault = append(std::span(silence).first(std::min(sample_count, std::ssize(silence))))) return fault;
    }
    return std::nullopt;
}

bool Soundtrack::silent() const { return peak_ < 1e-5; }

double Soundtrack::gain() const { return wanted_peak / std::max<double>(peak_, wanted_peak / most_gain); }

int Soundtrack::rewound() const {
    const int descriptor = fileno(file_.get());
    lseek(descriptor, 0, SEEK_SET);
    return descriptor;
}

}  // namespace sledsong::media
