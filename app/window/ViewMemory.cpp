#include "app/window/ViewMemory.h"

#include "views/Text.h"

#include <QCryptographicHash>
#include <QSettings>

namespace bs::app {
namespace {

QString keyOf(const QString &path) {
  return "files/" + QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex();
}

} // namespace

void rememberView(const QString &path, const views::Navigator &navigator) {
  if (path.isEmpty())
    return;
  QVariantMap groups;
  QVariantList breakpoints;
  QVariantList watches;
  for (const auto &[key, isOpen] : navigator.view().isOpen)
    groups[QString::number(key)] = isOpen;
  for (const size_t step : navigator.breakpoints)
    breakpoints << static_cast<int>(step);
  for (const inspect::Watch &watch : navigator.watches)
    watches << QVariantMap{
        {"op", watch.op}, {"query", views::fromStd(watch.query)}, {"aspects", watch.aspects}};
  QSettings().setValue(keyOf(path), QVariantMap{{"step", static_cast<int>(navigator.step())},
                                                {"groups", groups},
                                                {"breakpoints", breakpoints},
                                                {"watches", watches}});
}

size_t recallView(const QString &path, views::Navigator &navigator) {
  const QVariantMap memory = path.isEmpty() ? QVariantMap() : QSettings().value(keyOf(path)).toMap();
  navigator.breakpoints.clear();
  navigator.watches.clear();
  for (const QVariant &step : memory["breakpoints"].toList())
    navigator.breakpoints.insert(step.toUInt());
  for (const QVariant &entry : memory["watches"].toList()) {
    const QVariantMap watch = entry.toMap();
    navigator.watches.push_back({watch["op"].toUInt(), watch["query"].toString().toStdString(),
                                 static_cast<uint8_t>(watch["aspects"].toUInt())});
  }
  emit navigator.stopsChanged();
  navigator.changeView([groups = memory["groups"].toMap()](graph::ViewState &view) {
    view = {.showsControlEdges = view.showsControlEdges, .foldsReplicas = view.foldsReplicas};
    for (auto entry = groups.begin(); entry != groups.end(); ++entry)
      view.isOpen[entry.key().toULongLong()] = entry.value().toBool();
  });
  return memory["step"].toUInt();
}

QStringList recentFiles() {
  return QSettings().value("recentFiles").toStringList();
}

void addRecentFile(const QString &path) {
  QStringList files = recentFiles();
  files.removeAll(path);
  files.prepend(path);
  QSettings().setValue("recentFiles", files.mid(0, 8));
}

} // namespace bs::app
