#include "core/review/projectprompts.h"

#include "core/base/json.h"
#include "core/base/text.h"

namespace core {
namespace {

Id subjectFor(Prompt prompt)
{
    return Id::named({u"prompt"_s, promptName(prompt)});
}

} // namespace

Prompts promptsOf(const View& view)
{
    Prompts prompts;
    for (const Prompt prompt : allPrompts) {
        if (const Event* event = view.standing(subjectFor(prompt))) {
            prompts[prompt] = textOf(event->fields(), "text");
        }
    }
    return prompts;
}

Result<Change> setPrompts(const View& view, const Prompts& texts)
{
    const Prompts present = promptsOf(view);
    Change change;
    for (const auto [prompt, text] : texts.asKeyValueRange()) {
        if (const auto checked = checkPrompt(prompt, text); !checked) {
            return checked.error();
        }
        if (text != promptText(prompt, present)) {
            const Event event{.kind = Kind::Setting,
                              .subject = subjectFor(prompt),
                              .body = dumpJson({{"prompt", promptName(prompt)}, {"text", text}})};
            change.events.push_back(text == promptText(prompt) ? withdrawalOf(event) : event);
        }
    }
    return change;
}

} // namespace core
