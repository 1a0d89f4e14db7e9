#pragma once

#include "views/canvas/GraphView.h"
#include "views/paint/Sheet.h"

#include <QLabel>

namespace bs::views {

/// The middle of the window: the breadcrumb, the graphs before and after a step, and the legend.
class GraphPane : public QWidget {
  Q_OBJECT

public:
  explicit GraphPane(Navigator &navigator, QWidget *parent = nullptr);

  GraphView &before() { return *m_before; }
  GraphView &after() { return *m_after; }
  void fit();
  /// What is on screen, or else all of the scenes, for export.
  Sheet sheet(const QString &title, bool onlyVisible) const;

protected:
  void resizeEvent(QResizeEvent *) override { m_navigator.setRoom(width() * height()); }

private:
  class LegendBar;

  void showScenes();
  void showBreadcrumb();
  void linkCameras(GraphView *leader, GraphView *follower);

  Navigator &m_navigator;
  QLabel *m_breadcrumb = new QLabel;
  QLabel *m_beforeHeading = new QLabel;
  QLabel *m_afterHeading = new QLabel;
  GraphView *m_before;
  GraphView *m_after;
  LegendBar *m_legend;
};

} // namespace bs::views
