#include "views/paint/Colouring.h"

#include "views/Text.h"

namespace bs::views {

Colouring::Colouring(Mode mode, const Scenes &scenes) : m_mode(mode) {
  for (const Scene *scene : {scenes.before.get(), scenes.after.get()})
    for (size_t id = 0; scene != nullptr && id < scene->picture.boxes.size(); ++id) {
      const graph::Box &box = scene->picture.boxes[id];
      const int own = mode == Cluster   ? box.cluster
                      : mode == Replica ? box.replica
                      : mode == Core    ? box.core
                                        : static_cast<int>(m_categories.size());
      if (const QString label = labelOf(box); !label.isEmpty())
        m_categories.try_emplace(label, own);
    }
}

QString Colouring::nameOf(Mode mode) {
  return QStringList{
      tr("Change"), tr("Cluster"), tr("Replica"), tr("Core"), tr("Device"), tr("Sharding")}[mode];
}

Colouring::Mode Colouring::modeNamed(const std::string &word) {
  return static_cast<Mode>(std::max<qsizetype>(
      QStringList{"change", "cluster", "replica", "core", "device", "sharding"}.indexOf(fromStd(word)), 0));
}

QString Colouring::labelOf(const graph::Box &box) const {
  const auto numbered = [&](int number) {
    return number == graph::none ? QString() : nameOf(m_mode) + ' ' + QString::number(number);
  };
  switch (m_mode) {
  case Cluster:
    return numbered(box.cluster);
  case Replica:
    return numbered(box.replica);
  case Core:
    return numbered(box.core);
  case Device:
    return fromStd(box.device);
  case Sharding:
    return fromStd(box.sharding);
  default:
    return {};
  }
}

int Colouring::categoryOf(const graph::Box &box) const {
  const auto found = m_mode == Change ? m_categories.end() : m_categories.find(labelOf(box));
  return found == m_categories.end() ? graph::none : found->second;
}

} // namespace bs::views
