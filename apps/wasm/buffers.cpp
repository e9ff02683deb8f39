#include "buffers.hpp"

#include <array>
#include <utility>

namespace sledsong::wasm {
namespace {

std::array<std::string, buffer_count> buffers;

}  // namespace

std::string take(Buffer buffer) { return std::exchange(buffers[buffer], {}); }

Status replied(std::string json, std::string bytes) {
    buffers[reply_out] = std::move(json);
    buffers[bytes_out] = std::move(bytes);
    return Status::done;
}

Status replied(std::string json, std::span<const double> table) {
    return replied(std::move(json), std::string(reinterpret_cast<const char*>(table.data()), table.size_bytes()));
}

Status refused(const Error& error) {
    replied(error.message);
    if (error.kind == Error::Kind::bad_input) return Status::bad_input;
    return error.kind == Error::Kind::cancelled ? Status::cancelled : Status::failed;
}

SLEDSONG_EXPORT("resize_buffer") void resize_buffer(Buffer buffer, std::size_t size) {
    buffers.at(buffer).resize(size);
}
SLEDSONG_EXPORT("buffer_data") char* buffer_data(Buffer buffer) { return buffers.at(buffer).data(); }
SLEDSONG_EXPORT("buffer_size") std::size_t buffer_size(Buffer buffer) { return buffers.at(buffer).size(); }

}  // namespace sledsong::wasm
