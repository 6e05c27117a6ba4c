#include "app/logs/surveyview.h"

namespace app {

using namespace core::logs;

std::shared_ptr<Library> libraryOf(Session& session)
{
    constexpr auto key = "logLibrary";
    if (!session.property(key).isValid()) {
        session.setProperty(key, QVariant::fromValue(std::make_shared<Library>(session.workspace().project().path())));
    }
    return session.property(key).value<std::shared_ptr<Library>>();
}

void SurveyView::setSurvey(std::shared_ptr<const Survey> survey)
{
    m_survey = std::move(survey);
    m_isStale = !isVisible();
    if (isVisible()) {
        showSurvey();
    }
}

void SurveyView::showEvent(QShowEvent* /*event*/)
{
    if (std::exchange(m_isStale, false)) {
        showSurvey();
    }
}

} // namespace app
