#pragma once

#include "core/extraction/plan.h"
#include "core/extraction/repair.h"
#include "core/llm/chat.h"

namespace core {

/// One question to a model about a document.
struct Request {
    Stage stage = Stage::Annotation;
    int pass = 0; ///< As in Reply.
    std::vector<int> sentences; ///< Ascending.
    std::vector<Repair> repairs; ///< For Stage::Repair, one for each sentence.
};

/// Cuts a plan's documents into requests that fit its models, and words them. It keeps a reference to the plan.
///
/// The cuts do not depend on what the run already holds, so a prompt that was handed out keeps its key.
class Composer {
public:
    explicit Composer(const ExtractionPlan& plan);

    std::vector<Span> windows(const Source& source) const;
    /// The passes over a window that are missing.
    std::vector<Request> passes(const Source& source, Span window) const;
    /// The conversions that are missing for a window's marks.
    std::vector<Request> conversions(const Source& source, Span window, const std::set<int>& marked) const;
    bool looksAgain() const;
    bool repairs() const;

    Chat chatFor(const Source& source, const Request& request, const CoinedNames& names = {}) const;

private:
    QString text(Prompt prompt) const { return promptText(prompt, m_plan.prompts); }

    const ExtractionPlan& m_plan;
    Guide m_guide;
};

} // namespace core
