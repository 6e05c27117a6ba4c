#pragma once

#include "core/base/result.h"

#include <QLibrary>

namespace core {

/// The base of a table of a C library's functions, for a library that few runs need and that would slow every start.
/// Making the table loads the library, for good. See countersign_load_lazily() in cmake/targets.cmake.
class LazyLibrary {
public:
    /// No function may be called unless this succeeds.
    Result<> loaded() const { return m_loaded; }

protected:
    explicit LazyLibrary(const char* file);
    QFunctionPointer find(const char* name);

private:
    QLibrary m_library;
    Result<> m_loaded = Done{};
};

} // namespace core

/// A member of such a table, with the name and type that the library's header gives the function.
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define LAZY_FUNCTION(name) decltype(&::name) name = reinterpret_cast<decltype(&::name)>(find(#name))
