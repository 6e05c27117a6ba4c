#pragma once

#include "app/context.h"
#include "core/logs/survey.h"

namespace app {

/// The logs that have been read for this session's project. The Logs page and the card share them.
std::shared_ptr<core::logs::Library> libraryOf(Session& session);

/// One of the views of the Logs page.
class SurveyView : public QWidget {
    Q_OBJECT

public:
    explicit SurveyView(const Context& context)
        : m_context(context)
    {
    }

    /// It is laid out when the view is next in sight.
    void setSurvey(std::shared_ptr<const core::logs::Survey> survey);

protected:
    const Context& context() const { return m_context; }
    const std::shared_ptr<const core::logs::Survey>& survey() const { return m_survey; }
    virtual void showSurvey() = 0;
    void showEvent(QShowEvent* event) override;

    bool isWritable() const { return m_context.session.isWritable(); }

private:
    const Context& m_context;
    std::shared_ptr<const core::logs::Survey> m_survey;
    bool m_isStale = false;
};

} // namespace app
