#pragma once

// What pdf::File and the program countersign-pdf say to each other, as these structures lie in memory. Both come from
// one build. A Start is answered with Opened, and each Request with a Text or a Drawing. Every answer has its length
// before it, and a length is a std::uint64_t that counts bytes.

#include <cstdint>

namespace core::pdf::worker {

/// The PDF follows.
struct Start {
    std::int64_t fileBytes = 0;
    std::int64_t memoryBytes = 0;
    std::int64_t stepMilliseconds = 0;
    std::int64_t allMilliseconds = 0;
};

struct Request {
    int page = 0; ///< From 1.
    int width = 0; ///< Of a drawing, in pixels. 0 asks for the text.
};

/// The title follows in UTF-16, after its length.
struct Opened {
    bool locked = false;
    int pages = 0;
};

/// A Box follows for each word.
struct Text {
    double width = 0;
    double height = 0;
    int rotation = 0; ///< That of most words, in quarter turns. The others are left out.
    int words = 0;
    bool damaged = false;
};

/// The word in UTF-16 and the name of its font follow, each after its length.
struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
    double fontSize = 0;
    bool spaceAfter = false;
};

/// The pixels follow, after their length.
struct Drawing {
    int width = 0;
    int height = 0;
    double scale = 1;
};

/// The exit statuses that tell of a limit.
constexpr int stepTookTooLong = 10;
constexpr int allTookTooLong = 11;

/// What Poppler prints on standard error when it gets no memory, before it either aborts or leaves something out.
constexpr auto outOfMemory = "Out of memory";

} // namespace core::pdf::worker
