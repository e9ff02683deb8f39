#pragma once

#include <cassert>
#include <string>
#include <utility>
#include <variant>

namespace sledsong {

struct Error {
    enum class Kind {
        bad_input,  ///< Unreadable, out of range or past a limit.
        cancelled,
        failed,  ///< Anything else.
    };

    /// One line that gives the cause. The caller knows the file's name and adds it.
    std::string message;
    Kind kind = Kind::bad_input;
};

/// A value, or why there is none. The library throws nothing, because its WebAssembly build cannot.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : state_(std::move(value)) {}
    Result(Error error) : state_(std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }

    T& operator*() & { return *operator->(); }
    const T& operator*() const& { return *operator->(); }
    T&& operator*() && { return std::move(*operator->()); }

    T* operator->() {
        assert(*this);
        return std::get_if<0>(&state_);
    }
    const T* operator->() const {
        assert(*this);
        return std::get_if<0>(&state_);
    }

    const Error& error() const {
        assert(!*this);
        return *std::get_if<1>(&state_);
    }

private:
    std::variant<T, Error> state_;
};

}  // namespace sledsong
