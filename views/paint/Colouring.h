#pragma once

#include "views/paint/Scene.h"
#include "views/paint/Theme.h"

#include <QCoreApplication>

namespace bs::views {

/// What the fill of a box shows.
class Colouring {
  Q_DECLARE_TR_FUNCTIONS(Colouring)

public:
  enum Mode : uint8_t { Change, Cluster, Replica, Core, Device, Sharding, ModeCount };

  /// Both scenes, of which the first may be null, get one colour for one value.
  explicit Colouring(Mode mode = Change, const Scenes &scenes = {});

  static QString nameOf(Mode mode);
  /// From the word that --colour takes.
  static Mode modeNamed(const std::string &word);

  Mode mode() const { return m_mode; }
  /// The number of the box's category, or graph::none.
  int categoryOf(const graph::Box &box) const;
  const std::map<QString, int> &categories() const { return m_categories; }

private:
  QString labelOf(const graph::Box &box) const;

  Mode m_mode;
  std::map<QString, int> m_categories;
};

} // namespace bs::views
