#include "app/shell/bookmark.h"

#include "core/base/text.h"

#include <QSettings>

namespace app {
namespace {

using core::Id;

constexpr auto placesKey = "places"_L1;
constexpr int mostPlaces = 100;
constexpr std::chrono::seconds rest(2);

enum Field { Owner, Document, Version, Sentence };

} // namespace

Bookmark::Bookmark(Session& session, Navigator& navigator)
    : m_owner(
          Id::named({session.workspace().project().identity().project.toString(), session.view().viewer()}).toString())
{
    const QStringList place = QSettings().value(placesKey).toStringList().filter(m_owner).value(0).split(u' ');
    if (const int document = session.view().indexOf(Id::fromString(place.value(Document))); document >= 0) {
        navigator.goToDocument(document);
        // In another version the number means another sentence.
        if (session.view().documents()[document].event().id.toString() == place.value(Version)) {
            navigator.goTo(document, place.value(Sentence).toInt());
        }
    }

    m_rest.setSingleShot(true);
    m_rest.setInterval(rest);
    m_rest.callOnTimeout([this] { store(); });
    QObject::connect(&navigator, &Navigator::moved, &m_rest, [this, &navigator] {
        if (navigator.document() >= 0) {
            m_place = QStringList{m_owner, navigator.record().id().toString(), navigator.record().event().id.toString(),
                                  QString::number(navigator.sentence())}
                          .join(u' ');
            m_rest.start();
        }
    });
}

Bookmark::~Bookmark()
{
    if (m_rest.isActive()) {
        store();
    }
}

void Bookmark::store() const
{
    QSettings settings;
    QStringList places = settings.value(placesKey).toStringList();
    places.removeIf([this](const QString& place) { return place.startsWith(m_owner); });
    settings.setValue(placesKey, (QStringList(m_place) + places).mid(0, mostPlaces));
}

} // namespace app
