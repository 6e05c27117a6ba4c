#include "core/extraction/replyitems.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/extraction/loosejson.h"

#include <QRegularExpression>

namespace core {
namespace {

/// Some servers leave out the opening tag. Thinking that never ends leaves nothing.
QString withoutThinking(const QString& text)
{
    static const QRegularExpression tag(
        uR"((?:^|(?<=>))[ \t]*+<think(?:ing)?>|(</think(?:ing)?>)(?![^\n"{\[]{0,200}+"))"_s,
        QRegularExpression::MultilineOption);
    QString said;
    qsizetype from = 0;
    bool thinking = false;
    for (const auto& match : tag.globalMatch(text)) {
        if (!thinking && !match.hasCaptured(1)) {
            said += QStringView(text).sliced(from, match.capturedStart() - from);
        }
        thinking = !match.hasCaptured(1);
        from = match.capturedEnd();
    }
    return thinking ? said : said + text.sliced(from);
}

/// The member with one of these names, however it is capitalised and hyphenated.
const Json* field(const Json& object, std::initializer_list<std::string_view> names)
{
    for (const auto& [key, value] : object.items()) {
        std::string plain = QByteArray::fromStdString(key).toLower().toStdString();
        std::erase_if(plain, [](char c) { return c == '-' || c == '_' || c == ' '; });
        if (std::ranges::find(names, plain) != names.end()) {
            return &value;
        }
    }
    return nullptr;
}

/// One text or a list of them, each on one line.
QStringList textsIn(const Json* value)
{
    static const QRegularExpression lineBreak(uR"((?<!\h)\h*+[\v\t\x00][\s\x00]*+|\t)"_s);
    QStringList texts;
    if (value) {
        for (const Json& text : value->is_array() ? *value : Json::array({*value})) {
            texts << asText(text).replace(lineBreak, u" "_s).trimmed();
        }
    }
    texts.removeAll(QString());
    return texts;
}

QString textIn(const Json* value)
{
    return textsIn(value).join(u' ');
}

bool saysNoFormula(const QString& formula)
{
    static const QRegularExpression nothing(uR"(^(?:n/a\b.*|none|null|not applicable|no formula|[-–—]+)\.?$)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    return formula.contains(nothing);
}

class Collector {
public:
    ReplyItems collect(const Json& values)
    {
        for (const Json& value : values) {
            const bool hasEmptyList = value.is_object() && value.size() == 1 && value.front() == Json::array();
            if (hasEmptyList || value.empty() || member(value, "specifications") == Json::array()) {
                recognise(ReplyItems::Form::List);
            }
            visit(value, {});
        }
        return std::move(m_found);
    }

private:
    void recognise(ReplyItems::Form form) { m_found.form = std::max(m_found.form, form); }

    /// Sentences may be grouped under their section, and formulas under their sentence: `outer` has what they inherit.
    void visit(const Json& value, const ReplyItem& outer)
    {
        if (value.is_object()) {
            visitObject(value, outer);
        }
        const size_t before = m_found.items.size();
        for (const Json& element : elements(value)) {
            visit(element, outer);
            m_found.brokenOff |= m_found.items.size() > before && element.contains(brokenOffKey);
        }
    }

    void visitObject(const Json& object, ReplyItem item)
    {
        const Json* sentenceIds = field(object, {"sentenceid", "sentenceids"});
        const Json* sentence = field(object, {"sentence", "text"});
        const Json* formulas = field(object, {"formula", "formulas", "tl", "mtl", "ltl", "mtlformula", "ltlformula"});
        if (field(object, {"sections"}) && field(object, {"title"})) {
            recognise(ReplyItems::Form::Document);
        }
        const Json* sectionId = field(object, {"sectionid", "section"});
        item.sectionId = sectionId ? textIn(sectionId) : item.sectionId;
        item.sentenceIds = sentenceIds ? textsIn(sentenceIds) : item.sentenceIds;
        item.sentence = sentence ? textIn(sentence) : item.sentence;

        const bool isGroup = formulas && std::ranges::any_of(elements(*formulas), &Json::is_object);
        if (isGroup || !(sentenceIds || formulas || field(object, {"sentence"}))) {
            m_found.brokenOff |= sectionId && object.contains(brokenOffKey);
            for (const Json& child : object) {
                visit(child, item);
            }
        } else if (object.contains(brokenOffKey)) {
            m_found.brokenOff = true;
        } else {
            add(object, formulas, std::move(item));
        }
    }

    void add(const Json& object, const Json* formulas, ReplyItem item)
    {
        item.converts = formulas != nullptr;
        item.offer.formulas = textsIn(formulas);
        item.offer.formulas.removeIf(saysNoFormula);
        item.offer.category = parseCategory(textIn(field(object, {"category"}))).value_or(Category::None);
        item.offer.explanation = textIn(field(object, {"explanation"}));
        if (const Json* atoms = field(object, {"atoms"})) {
            item.offer.atoms = atomsFromJson(*atoms);
        }
        m_found.items.push_back(std::move(item));
        recognise(ReplyItems::Form::List);
    }

    ReplyItems m_found;
};

} // namespace

ReplyItems findReplyItems(const QString& text)
{
    return Collector().collect(findLooseJson(withoutThinking(text)));
}

} // namespace core
