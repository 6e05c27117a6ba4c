#include "core/discovery/concepts/triples.h"

#include "core/base/files.h"
#include "core/base/lazylibrary.h"
#include "core/base/text.h"

#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>

#include <raptor2.h>

#include <algorithm>
#include <array>
#include <memory>
#include <mutex>

namespace core::concepts {

size_t qHash(const Triples::Triple& triple, size_t seed)
{
    return qHashMulti(seed, triple.subject, triple.predicate, triple.object);
}

size_t qHash(const Triples::Term& term, size_t seed)
{
    return qHashMulti(seed, int(term.kind), term.text, term.datatype);
}

namespace {

constexpr std::array<std::pair<QLatin1StringView, QLatin1StringView>, 4> vocabularies{{
    {"owl:"_L1, "http://www.w3.org/2002/07/owl#"_L1},
    {"rdf:"_L1, "http://www.w3.org/1999/02/22-rdf-syntax-ns#"_L1},
    {"rdfs:"_L1, "http://www.w3.org/2000/01/rdf-schema#"_L1},
    {"xsd:"_L1, "http://www.w3.org/2001/XMLSchema#"_L1},
}};

/// What relative IRIs are resolved against. It is not the file's address, so that they are alike on every machine.
constexpr auto baseIri = "file:///ontology";

struct Raptor : LazyLibrary {
    Raptor()
        : LazyLibrary(RAPTOR_FILE)
    {
    }

    LAZY_FUNCTION(raptor_free_parser);
    LAZY_FUNCTION(raptor_free_uri);
    LAZY_FUNCTION(raptor_free_world);
    LAZY_FUNCTION(raptor_new_parser);
    LAZY_FUNCTION(raptor_new_uri);
    LAZY_FUNCTION(raptor_new_world_internal);
    LAZY_FUNCTION(raptor_parser_get_locator);
    LAZY_FUNCTION(raptor_parser_parse_abort);
    LAZY_FUNCTION(raptor_parser_parse_chunk);
    LAZY_FUNCTION(raptor_parser_parse_start);
    LAZY_FUNCTION(raptor_parser_set_option);
    LAZY_FUNCTION(raptor_parser_set_statement_handler);
    LAZY_FUNCTION(raptor_uri_as_counted_string);
    LAZY_FUNCTION(raptor_world_set_flag);
    LAZY_FUNCTION(raptor_world_set_log_handler);
};

const Raptor& raptor()
{
    static const Raptor functions;
    return functions;
}

QString fromRaptor(const unsigned char* text, size_t length)
{
    return QString::fromUtf8(reinterpret_cast<const char*>(text), qsizetype(length));
}

QString abbreviated(raptor_uri* uri)
{
    size_t length = 0;
    const unsigned char* bytes = raptor().raptor_uri_as_counted_string(uri, &length);
    QString iri = fromRaptor(bytes, length);
    for (const auto& [prefix, vocabulary] : vocabularies) {
        if (iri.startsWith(vocabulary)) {
            return prefix + iri.sliced(vocabulary.size());
        }
    }
    return iri;
}

/// Raptor's name for the syntax. Endings do not tell: ".owl" is used for all of OWL's.
Result<const char*> syntaxOf(const QByteArray& bytes, const QString& path)
{
    static const QRegularExpression other(
        uR"re(<(owl:)?Ontology\s+(xmlns|xml:base|ontologyIRI)|^\W*(Prefix|Ontology)\s*[(:]|^\W*\{)re"_s);
    static const QRegularExpression xml(uR"re(^[^\w#@<]*<([?!]|[\w:.-]+\s))re"_s);
    const QString start = QString::fromUtf8(bytes.left(4096).replace('\0', QByteArrayView()));
    if (other.match(start).hasMatch() && !start.contains(":RDF"_L1)) {
        return Error{ErrorCode::BadInput,
                     tr("%1 is in a syntax that is not read here. Save it as RDF/XML or Turtle.").arg(path)};
    }
    return xml.match(start).hasMatch() ? "rdfxml" : "turtle";
}

/// Raptor would read an external entity as no text at all, and slows down with depth.
Result<> checkXml(const QByteArray& xml, const QString& path)
{
    constexpr int deepest = 5000; // A list may be written with each member inside the one before.
    QXmlStreamReader reader(xml);
    for (int depth = 0; !reader.atEnd(); reader.readNext()) {
        depth += int(reader.isStartElement()) - int(reader.isEndElement());
        if (depth > deepest) {
            return Error{ErrorCode::TooLarge,
                         tr("%1 is nested more than %2 deep.").arg(path, QString::number(deepest))};
        }
        for (const QXmlStreamEntityDeclaration& entity : reader.entityDeclarations()) {
            if (!entity.systemId().isEmpty()) {
                return Error{ErrorCode::BadInput,
                             tr("%1 takes the entity “%2” from elsewhere, and nothing is ever fetched. Put its text in "
                                "the file.")
                                 .arg(path, entity.name())};
            }
        }
    }
    return Done{};
}

} // namespace

/// Collects what Raptor calls back with.
struct Triples::Parser {
    QString path;
    std::stop_token stop;
    raptor_parser* parser = nullptr;
    Triples graph;
    QHash<Term, int> ids;
    std::vector<Triple> written; ///< With any repeats.
    std::optional<Error> error;

    void fail(Error cause)
    {
        if (!error) {
            error = std::move(cause);
        }
        if (parser) {
            raptor().raptor_parser_parse_abort(parser);
        }
    }

    int intern(const raptor_term& source)
    {
        Term term;
        if (source.type == RAPTOR_TERM_TYPE_URI) {
            term.text = abbreviated(source.value.uri);
        } else if (source.type == RAPTOR_TERM_TYPE_BLANK) {
            term = {Term::Kind::Blank, "_:"_L1 + fromRaptor(source.value.blank.string, source.value.blank.string_len)};
        } else {
            const raptor_term_literal_value& literal = source.value.literal;
            const QString untyped = literal.language ? u"rdf:langString"_s : u"xsd:string"_s;
            term = {Term::Kind::Literal, fromRaptor(literal.string, literal.string_len),
                    literal.datatype ? abbreviated(literal.datatype) : untyped};
        }
        if (const auto known = ids.constFind(term); known != ids.constEnd()) {
            return *known;
        }
        graph.m_terms.push_back(term);
        return *ids.insert(term, int(graph.m_terms.size()) - 1);
    }

    static void onStatement(void* data, raptor_statement* statement)
    {
        Parser& self = *static_cast<Parser*>(data);
        if (self.stop.stop_requested()) {
            self.fail({ErrorCode::Cancelled, tr("Cancelled.")});
        } else if (self.written.size() == maxTriples) {
            self.fail({ErrorCode::TooLarge, tr("%1 has more than %2 triples.").arg(self.path).arg(maxTriples)});
        }
        if (!self.error) {
            self.written.push_back({self.intern(*statement->subject), self.intern(*statement->predicate),
                                    self.intern(*statement->object)});
        }
    }

    /// Dropping repeats is a quarter of the work, which a file that is refused is spared.
    Triples finish()
    {
        QSet<Triple> seen;
        seen.reserve(std::ssize(written));
        graph.m_bySubject.resize(graph.m_terms.size());
        for (const Triple& triple : written) {
            seen.insert(triple);
            if (seen.size() > std::ssize(graph.m_triples)) {
                graph.m_bySubject[triple.subject].push_back(int(graph.m_triples.size()));
                graph.m_triples.push_back(triple);
            }
        }
        return std::move(graph);
    }

    static void onMessage(void* data, raptor_log_message* message)
    {
        if (message->level < RAPTOR_LOG_LEVEL_ERROR) {
            return;
        }
        Parser& self = *static_cast<Parser*>(data);
        const raptor_locator* place
            = message->locator ? message->locator : raptor().raptor_parser_get_locator(self.parser);
        const QString cause = QString::fromUtf8(message->text).simplified().left(300);
        self.fail({ErrorCode::BadInput,
                   place && place->line > 0 ? tr("%1, line %2: %3").arg(self.path, QString::number(place->line), cause)
                                            : tr("%1 cannot be read: %2").arg(self.path, cause)});
    }

    void run(const char* syntax, const QByteArray& bytes)
    {
        // Raptor sets up and tears down libxml2 for the whole process.
        static std::mutex mutex;
        const std::scoped_lock lock(mutex);

        const std::unique_ptr<raptor_world, decltype(&raptor_free_world)> world(
            raptor().raptor_new_world_internal(RAPTOR_VERSION), raptor().raptor_free_world);
        raptor().raptor_world_set_flag(world.get(), RAPTOR_WORLD_FLAG_WWW_SKIP_INIT_FINISH, 1);
        raptor().raptor_world_set_log_handler(world.get(), this, onMessage);
        const std::unique_ptr<raptor_parser, decltype(&raptor_free_parser)> owner(
            raptor().raptor_new_parser(world.get(), syntax), raptor().raptor_free_parser);
        const std::unique_ptr<raptor_uri, decltype(&raptor_free_uri)> base(
            raptor().raptor_new_uri(world.get(), reinterpret_cast<const unsigned char*>(baseIri)),
            raptor().raptor_free_uri);
        parser = owner.get();
        raptor().raptor_parser_set_option(parser, RAPTOR_OPTION_NO_NET, nullptr, 1);
        raptor().raptor_parser_set_option(parser, RAPTOR_OPTION_NO_FILE, nullptr, 1);
        raptor().raptor_parser_set_option(parser, RAPTOR_OPTION_LOAD_EXTERNAL_ENTITIES, nullptr, 0);
        // Ontology editors write an rdf:ID as often as they mention the thing.
        raptor().raptor_parser_set_option(parser, RAPTOR_OPTION_CHECK_RDF_ID, nullptr, 0);
        raptor().raptor_parser_set_statement_handler(parser, this, onStatement);

        bool failed = raptor().raptor_parser_parse_start(parser, base.get()) != 0;
        constexpr qsizetype chunkSize = 1 << 16;
        for (qsizetype at = 0; !failed && !error && at < bytes.size(); at += chunkSize) {
            const QByteArrayView chunk = QByteArrayView(bytes).sliced(at, std::min(chunkSize, bytes.size() - at));
            failed = raptor().raptor_parser_parse_chunk(parser, reinterpret_cast<const unsigned char*>(chunk.data()),
                                                        chunk.size(), 0)
                != 0;
        }
        if (failed || error || raptor().raptor_parser_parse_chunk(parser, nullptr, 0, 1) != 0) {
            fail({ErrorCode::BadInput, tr("%1 is neither RDF/XML nor Turtle.").arg(path)});
        }
        parser = nullptr;
    }
};

bool Triples::Term::isBuiltIn() const
{
    return kind == Kind::Iri
        && std::ranges::any_of(vocabularies, [&](const auto& known) { return text.startsWith(known.first); });
}

Result<Triples> Triples::parse(const QByteArray& bytes, const QString& path, const std::stop_token& stop)
{
    const Result<const char*> syntax = syntaxOf(bytes, path);
    if (!syntax) {
        return syntax.error();
    }
    if (const Result<> loaded = raptor().loaded(); !loaded) {
        return loaded.error();
    }
    Parser reader{path, stop};
    if (QLatin1StringView(*syntax) == "rdfxml"_L1) {
        if (const Result<> checked = checkXml(bytes, path); !checked) {
            return checked.error();
        }
        reader.run(*syntax, bytes); // XML names its own encoding.
    } else if (const Result<QString> text = decodeText(bytes, path); !text) {
        return text.error();
    } else if (!text->trimmed().isEmpty()) {
        reader.run(*syntax, text->toUtf8());
    }
    if (reader.error) {
        return *reader.error;
    }
    return reader.finish();
}

std::optional<int> Triples::object(int subject, QLatin1StringView predicate) const
{
    for (const int place : about(subject)) {
        if (text(m_triples[place].predicate) == predicate) {
            return m_triples[place].object;
        }
    }
    return std::nullopt;
}

std::optional<std::vector<int>> Triples::list(int head) const
{
    std::vector<int> members;
    while (text(head) != "rdf:nil"_L1) {
        const std::optional<int> first = object(head, "rdf:first"_L1);
        const std::optional<int> rest = object(head, "rdf:rest"_L1);
        if (!first || !rest || members.size() > m_terms.size()) {
            return std::nullopt;
        }
        members.push_back(*first);
        head = *rest;
    }
    return members;
}

} // namespace core::concepts
