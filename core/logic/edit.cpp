#include "core/logic/edit.h"

#include "core/base/text.h"
#include "core/logic/lexer.h"
#include "core/logic/operators.h"

namespace core::logic {
namespace {

using Type = Lexeme::Type;

bool readsAsOneName(const QString& name)
{
    const Lexemes lexemes = scan(name);
    if (lexemes.size() != 2 || lexemes.front().type != Type::Name || lexemes.front().text != name) {
        return false;
    }
    // A word such as "until", or a name such as S(x), turns into an operator in some places.
    const QStringView head(name.cbegin(), std::find_if_not(name.cbegin(), name.cend(), isNameCharacter));
    return name.size() == 1 || (!operatorOfWord(head) && !isInfinityWord(name));
}

bool sameRoles(const Lexemes& left, const Lexemes& right)
{
    return std::ranges::equal(left, right, [](const Lexeme& a, const Lexeme& b) {
        return a.type == b.type && a.op == b.op && a.quantity == b.quantity;
    });
}

} // namespace

QString inQuotes(QString text, QChar mark)
{
    return mark + text.replace(u'\\', u"\\\\"_s).replace(mark, u"\\"_s + mark) + mark;
}

QString spelledName(const QString& name)
{
    return readsAsOneName(name) ? name : inQuotes(name, u'"');
}

QString replaced(const QString& text, Span span, const QString& replacement)
{
    return QString(text).replace(span.begin, span.length(), replacement);
}

QString renameAtoms(const QString& text, const QHash<QString, QString>& names)
{
    const Lexemes lexemes = scan(text);
    const auto rewrite = [&](const auto& spell) {
        QString result;
        int copied = 0;
        for (const Lexeme& lexeme : lexemes) {
            const QString name = lexeme.type == Type::Name ? names.value(lexeme.text) : QString();
            if (!name.isEmpty() && name != lexeme.text) {
                result += Span{copied, lexeme.span.begin}.in(text);
                result += spell(name);
                copied = lexeme.span.end;
            }
        }
        return result + text.sliced(copied);
    };
    // A bare name can run into its neighbour, or be a letter that its place turns into an operator.
    const QString bare = rewrite(spelledName);
    return sameRoles(lexemes, scan(bare)) ? bare : rewrite([](const QString& name) { return inQuotes(name, u'"'); });
}

} // namespace core::logic
