#pragma once

#include "views/Navigator.h"

#include <QWidget>

namespace bs::views {

/// A pane that shows something about the step or the selection. While hidden, it does no work.
class Panel : public QWidget {
  Q_OBJECT

public:
  Panel(Navigator &navigator, const QString &title, const char *name, bool followsSelection);

  /// A panel behind another tab counts as visible to Qt, so its dock must tell it.
  void setShown(bool isShown);

protected:
  virtual void refresh() = 0;
  void invalidate();

  /// Fills the panel with one widget or layout, without margins.
  void setContent(std::initializer_list<QWidget *> widgets, Qt::Orientation orientation = Qt::Vertical);

  Navigator &m_navigator;

private:
  bool m_isStale = true;
  bool m_isShown = false;
};

} // namespace bs::views
