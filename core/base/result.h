#pragma once

#include <QString>

#include <utility>
#include <variant>

namespace core {

enum class ErrorCode {
    BadInput,
    TooLarge,
    NotFound,
    InUse, ///< Another program has the project open for writing.
    ReadOnly,
    DiskFull,
    Damaged,
    NewerFormat,
    Storage, ///< Any other failure to read or write a file.
    Service, ///< A model's server failed or could not be reached.
    Cancelled,
};

struct Error {
    ErrorCode code = ErrorCode::BadInput;
    QString message; ///< Translated plain text that names the cause.
};

/// The value of an operation that has nothing to return.
struct Done { };

/// A value, or the expected failure that stands in its place.
template <typename T = Done, typename E = Error>
class [[nodiscard]] Result {
public:
    Result(T value)
        : m_state(std::in_place_index<0>, std::move(value))
    {
    }
    Result(E error)
        : m_state(std::in_place_index<1>, std::move(error))
    {
    }

    bool hasValue() const { return m_state.index() == 0; }
    explicit operator bool() const { return hasValue(); }

    T& operator*() { return *checked(std::get_if<0>(&m_state)); }
    const T& operator*() const { return *checked(std::get_if<0>(&m_state)); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const E& error() const { return *checked(std::get_if<1>(&m_state)); }

private:
    template <typename U>
    static U* checked(U* part)
    {
        if (!part) {
            qFatal("A Result was read as what it does not hold");
        }
        return part;
    }

    std::variant<T, E> m_state;
};

} // namespace core
