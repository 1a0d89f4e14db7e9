#pragma once

#include "views/Navigator.h"

#include <QWidget>

namespace bs::views {

/// A pane that shows something about the step or the selection. While hidden, it does no work.
class Panel : public QWidget {
  Q_OBJECT

public:
  Panel(Navigator &navigator, const QString &title, const char *name, bool followsSelection);

protected:
  virtual void refresh() = 0;
  void invalidate();
  void showEvent(QShowEvent *event) override;
  /// Fills the panel with one widget or layout, without margins.
  void setContent(std::initializer_list<QWidget *> widgets, Qt::Orientation orientation = Qt::Vertical);

  Navigator &m_navigator;

private:
  bool m_isStale = true;
};

} // namespace bs::views
