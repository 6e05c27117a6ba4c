#pragma once

#include <QList>

class QWidget;

namespace widgets {

/// A row that goes on in a further line where long labels or the zoom leave no room. Null stands for stretch, and a
/// wrapping label stretches too.
QWidget* toolRow(const QList<QWidget*>& items, int spacing = 6);

} // namespace widgets
