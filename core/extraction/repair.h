#pragma once

#include "core/extraction/reply.h"
#include "core/insight/findings.h"
#include "core/llm/loop.h"

namespace core {

/// The findings on a specification that its author can mend. Those that ask for a glossary entry or a setting are a
/// reviewer's business, and hints may well be wrong.
Assessment assessmentOf(const QStringList& formulas, const std::vector<insight::Check>& checks);

using Verifier = std::function<Assessment(const Specification&)>;

/// One sentence's way through the rounds of repair.
class Repair {
public:
    /// Takes up earlier attempts, of which there is at least one. One with no formulas is a reply that left it out.
    Repair(const Attempts& attempts, int repairs, const Verifier& verify);

    /// Whether the attempt is better than all before it.
    bool take(const Specification& attempt, const Verifier& verify);

    int sentence() const { return m_attempts.front().sentences.front(); }
    bool isOpen() const { return m_loop.isOpen(); }
    const Attempts& attempts() const { return m_attempts; }
    const std::vector<Loop::Round>& rounds() const { return m_loop.rounds(); }

private:
    Attempts m_attempts;
    Loop m_loop;
};

/// Checks the formulas of a conversion's or a repair's reply, and returns the repairs that go on. `repairs` are those
/// that it answers, if any. It notes them in the reply, and takes out the offers that are no improvement.
std::vector<Repair> reviewReply(Reply& reply, std::vector<Repair> repairs, int mostRounds, const Verifier& verify);

} // namespace core
