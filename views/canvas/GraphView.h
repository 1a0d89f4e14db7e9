#pragma once

#include "views/Navigator.h"

#include <QWidget>

namespace bs::views {

/// Shows one scene, with pan, zoom and a minimap. It turns clicks and drags into selections and edits.
class GraphView : public QWidget {
  Q_OBJECT

public:
  GraphView(Navigator &navigator, bool isEditable, QWidget *parent = nullptr);

  /// Keeps what is in the middle of the view in its place, or fits the scene if the user has not moved it.
  void setScene(std::shared_ptr<const Scene> scene);
  const Scene *scene() const { return m_scene.get(); }

  QPointF toWidget(QPointF point) const { return (point - m_centre) * m_zoom + QRectF(rect()).center(); }
  QPointF toScene(QPointF point) const { return (point - QRectF(rect()).center()) / m_zoom + m_centre; }
  QRectF visibleRect() const { return {toScene({0, 0}), toScene(QRectF(rect()).bottomRight())}; }
  /// Whether the view still fits each new scene, because the user has not moved it.
  bool followsScene() const { return m_followsScene; }
  double zoom() const { return m_zoom; }
  QPointF centre() const { return m_centre; }
  void setCamera(QPointF centre, double zoom);
  /// Takes the other view's zoom, and puts a box that both have where the other has it.
  void lookLike(const GraphView &other);
  /// Shows all of the scene, or with `staysReadable` as much as can be read.
  void fit(bool staysReadable);
  void zoomBy(double factor, QPointF anchor);
  void scrollToSelection();
  void restyle();

signals:
  /// The user has moved the view by this much, in pixels, and zoomed it by this factor.
  void cameraMoved(QPointF shift, double factor);

protected:
  bool event(QEvent *event) override;
  void paintEvent(QPaintEvent *event) override;
  void resizeEvent(QResizeEvent *event) override;
  void wheelEvent(QWheelEvent *event) override;
  void mousePressEvent(QMouseEvent *event) override;
  void mouseMoveEvent(QMouseEvent *event) override;
  void mouseReleaseEvent(QMouseEvent *event) override;
  void mouseDoubleClickEvent(QMouseEvent *event) override;
  void keyPressEvent(QKeyEvent *event) override;

private:
  struct Drag {
    enum Kind : uint8_t { None, Pan, Minimap, Box, Wire };
    Kind kind = None;
    QPointF start = {};
    QPointF last = {};
    graph::BoxId box = graph::noBox;
    int port = graph::none;
    bool hasMoved = false;
  };

  void moveCamera(QPointF centre, double zoom);
  QRectF minimapRect() const;
  void paintMinimap(QPainter &painter);
  void paintDrag(QPainter &painter);
  std::pair<graph::BoxId, int> outputPortAt(QPointF point) const;
  graph::Key keyAt(QPointF point) const;
  void click(QPointF point, Qt::KeyboardModifiers modifiers);
  void finishWire(QPointF point, bool isControl);
  void toggle(graph::BoxId box);
  void selectNeighbour(int key, bool adds);

  Navigator &m_navigator;
  const bool m_isEditable;
  std::shared_ptr<const Scene> m_scene;
  PaintStyle m_style;
  QPointF m_centre;
  double m_zoom = 1;
  bool m_followsScene = true;
  Drag m_drag;
  graph::Key m_toggled = 0; ///< The group that keeps its place in the next scene.
  graph::BoxId m_hovered = graph::noBox;
  QPixmap m_minimap;
};

} // namespace bs::views
