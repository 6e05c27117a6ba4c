#include "tests/evaluation/contest.h"

#include "core/base/text.h"

using namespace core;
using namespace core::evaluation;

Contest::Contest()
{
    const Specification inLetters{
        {3}, {}, {u"G(A → F S)"_s}, {{u"A"_s, u"an alarm sounds"_s}, {u"S"_s, u"it stops"_s}}};
    propose(u"alpha"_s, {{0}, {}, {u"G(¬request ∨ F[0,3] pump_on)"_s}});
    propose(u"alpha"_s, {{2}, {}, {u"G(level ≤ 3m)"_s}});
    propose(u"alpha"_s, inLetters);
    propose(u"alpha"_s, {{4}, {}, {u"G F cleaned"_s}});
    propose(u"beta"_s, inLetters);
    propose(u"beta"_s, {{5}, {}, {u"G(P → L)"_s}});
    for (const QString& reviewer : {u"Ben"_s, u"Ada"_s}) {
        sitDown(reviewer);
        accept(0, u"G(request → F[0,3] pump_on)"_s);
        accept(2, u"G(level ≤ 200cm)"_s);
        accept(3, u"G(alarm → F ¬pump_on)"_s);
        accept(5, u"G(pump_on → lamp_lit)"_s);
        finish();
    }
}

Result<Scorecard> scoresOf(Workspace& workspace, const Standard& standard, Panel panel)
{
    const View& view = workspace.view();
    auto reference = referenceOf(workspace, standard, must(findDocuments(view)));
    if (!reference) {
        return reference.error();
    }
    return score(
        std::make_shared<const Comparison>(compare(workspace, std::move(*reference), must(findRuns(view, {})))), view,
        panel);
}
