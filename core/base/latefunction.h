#pragma once

#include <QLibrary>

namespace core {

/// A function of a shared library, which is loaded now if it has not been, and stays so. A library that is missing is a
/// broken installation, and ends the program as it would have at the start.
template <typename Function>
Function* resolveLate(const char* file, const char* name)
{
    QLibrary library(QString::fromUtf8(file));
    const QFunctionPointer function = library.resolve(name);
    if (!function) {
        qFatal("%s", qUtf8Printable(library.errorString()));
    }
    return reinterpret_cast<Function*>(function);
}

} // namespace core

/// Hides the C function `name`, in the namespace where this stands, behind one that loads its library at the first
/// call. It is for libraries that few commands need and that bring many more with them, which every start would pay
/// for. CMake's countersign_late_library() names the library.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define LATE_FUNCTION(name)                                                                                            \
    constexpr auto name = [](auto... arguments) {                                                                      \
        static const auto function = core::resolveLate<decltype(::name)>(LATE_LIBRARY, #name);                         \
        return function(arguments...);                                                                                 \
    }
// NOLINTEND(bugprone-macro-parentheses)
