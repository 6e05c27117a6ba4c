#pragma once

#include "core/extraction/reply.h"

namespace core {

/// One entry of a reply, as it was written and before it is tied to a document.
struct ReplyItem {
    QString sectionId;
    QStringList sentenceIds;
    QString sentence; ///< The echo.
    bool converts = false; ///< It has a place for a formula, even if that is empty.
    Specification offer; ///< With no sentences, and no formula that only says there is none.
};

struct ReplyItems {
    enum class Form {
        Unrecognised,
        List, ///< Items, or a list that is explicitly empty.
        Document,
    };

    Form form = Form::Unrecognised;
    std::vector<ReplyItem> items; ///< The whole ones.
    bool brokenOff = false;
};

/// Finds the items in a model's text, outside its private reasoning.
ReplyItems findReplyItems(const QString& text);

} // namespace core
