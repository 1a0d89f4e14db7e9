// The camera and the painting. GraphViewInput.cpp has the mouse and the keys.

#include "views/canvas/GraphView.h"

#include "views/Text.h"

#include <QHelpEvent>
#include <QToolTip>

namespace bs::views {
namespace {

constexpr double smallestZoom = 0.02;
constexpr double largestZoom = 4;
constexpr double readableZoom = 0.62;
constexpr double fitMargin = 14;

QPointF topOf(const QRectF &rect) {
  return {rect.center().x(), rect.top()};
}

/// How far a box of both scenes has moved: the wanted one, or else the nearest to `point`.
std::optional<QPointF> shiftNear(QPointF point, const Scene &from, const Scene &to, graph::Key wanted = 0) {
  std::optional<QPointF> shift;
  double nearest = std::numeric_limits<double>::max();
  for (graph::BoxId id = 1; id < from.rects.size() && from.picture.boxes[0].key == to.picture.boxes[0].key;
       ++id) {
    const graph::Key key = from.picture.boxes[id].key;
    const double distance = key == wanted ? -1 : (topOf(from.rects[id]) - point).manhattanLength();
    const graph::BoxId now = distance < nearest ? to.picture.boxShowing(key) : graph::noBox;
    if (now != graph::noBox && to.picture.boxes[now].key == key) {
      nearest = distance;
      shift = topOf(to.rects[now]) - topOf(from.rects[id]);
    }
  }
  return shift;
}

} // namespace

GraphView::GraphView(Navigator &navigator, bool isEditable, QWidget *parent)
    : QWidget(parent), m_navigator(navigator), m_isEditable(isEditable), m_style{Theme::of(palette())} {
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setMinimumSize(160, 120);
  connect(&navigator, &Navigator::selectionChanged, this, &GraphView::restyle);
  connect(&navigator, &Navigator::styleChanged, this, &GraphView::restyle);
}

void GraphView::setScene(std::shared_ptr<const Scene> scene) {
  const std::shared_ptr<const Scene> old = std::exchange(m_scene, std::move(scene));
  m_drag = {};
  m_hovered = graph::noBox;
  restyle();
  if (!m_scene)
    return;
  const graph::Key toggled = std::exchange(m_toggled, 0);
  const std::optional<QPointF> shift =
      old && !m_followsScene ? shiftNear(m_centre, *old, *m_scene, toggled) : std::nullopt;
  if (shift)
    m_centre += *shift;
  if (!shift || !visibleRect().intersects(m_scene->bounds))
    fit(true);
}

void GraphView::lookLike(const GraphView &other) {
  if (const auto shift = m_scene ? shiftNear(other.m_centre, *other.m_scene, *m_scene) : std::nullopt)
    setCamera(other.m_centre + *shift, other.m_zoom);
}

void GraphView::restyle() {
  m_style = m_scene ? m_navigator.styleFor(*m_scene, Theme::of(palette())) : PaintStyle{Theme::of(palette())};
  m_minimap = {};
  update();
}

void GraphView::setCamera(QPointF centre, double zoom) {
  m_centre = centre;
  m_zoom = std::clamp(zoom, smallestZoom, largestZoom);
  m_followsScene = false;
  update();
}

void GraphView::moveCamera(QPointF centre, double zoom) {
  const QPointF shift = (centre - m_centre) * m_zoom;
  const double before = m_zoom;
  setCamera(centre, zoom);
  emit cameraMoved(shift, m_zoom / before);
}

void GraphView::fit(bool staysReadable) {
  if (!m_scene)
    return;
  const QRectF bounds = m_scene->bounds.adjusted(-fitMargin, -fitMargin, fitMargin, fitMargin);
  const double whole = std::min({width() / bounds.width(), height() / bounds.height(), 1.25});
  setCamera(bounds.center(), staysReadable ? std::max(whole, readableZoom) : whole);
  m_followsScene = staysReadable;
  if (m_zoom <= whole)
    return;
  // Start at the first thing that changed, or else at the top.
  QPointF interest(bounds.center().x(), bounds.top());
  QRectF changed;
  for (size_t id = 1; id < m_scene->rects.size(); ++id)
    if (const graph::Box &box = m_scene->picture.boxes[id];
        !box.isOpen && (box.change != trace::Change::None || box.inside.any()))
      changed |= m_scene->rects[id];
  const QSizeF half = visibleRect().size() / 2;
  if (!changed.isNull())
    interest = {changed.center().x(), std::min(changed.center().y(), changed.top() + half.height() - 60)};
  if (bounds.width() > 2 * half.width())
    m_centre.setX(std::clamp(interest.x(), bounds.left() + half.width(), bounds.right() - half.width()));
  if (bounds.height() > 2 * half.height())
    m_centre.setY(std::clamp(interest.y(), bounds.top() + half.height(), bounds.bottom() - half.height()));
}

void GraphView::zoomBy(double factor, QPointF anchor) {
  const double zoom = std::clamp(m_zoom * factor, smallestZoom, largestZoom);
  moveCamera(toScene(anchor) - (anchor - QRectF(rect()).center()) / zoom, zoom);
}

void GraphView::scrollToSelection() {
  for (const graph::BoxId box : m_style.selected)
    if (m_scene && box != graph::noBox && box != 0) {
      const QRectF &place = m_scene->rects[box];
      if (!visibleRect().contains(place) || m_zoom < readableZoom)
        setCamera({place.center().x(), place.top() + std::min(place.height() / 2, 100.0)},
                  std::max(m_zoom, readableZoom));
      return;
    }
}

bool GraphView::event(QEvent *event) {
  if (event->type() == QEvent::PaletteChange)
    restyle();
  if (event->type() != QEvent::ToolTip || !m_scene)
    return QWidget::event(event);
  const auto *help = static_cast<QHelpEvent *>(event);
  QStringList lines;
  if (const graph::BoxId id = m_scene->boxAt(toScene(help->pos())); id != graph::noBox) {
    const graph::Box &box = m_scene->picture.boxes[id];
    lines = {translated(box.title), translated(box.subtitle), fromStd(box.device)};
    lines.removeAll(QString());
  }
  QToolTip::showText(help->globalPos(), asToolTip(lines.join('\n')), this);
  return true;
}

void GraphView::resizeEvent(QResizeEvent *) {
  m_minimap = {};
  if (m_followsScene)
    fit(true);
}

void GraphView::paintEvent(QPaintEvent *) {
  QPainter painter(this);
  painter.fillRect(rect(), m_style.theme.background);
  if (!m_scene)
    return;
  painter.save();
  painter.translate(toWidget({0, 0}));
  painter.scale(m_zoom, m_zoom);
  paintScene(painter, *m_scene, m_style, visibleRect());
  paintDrag(painter);
  painter.restore();
  paintMinimap(painter);
}

void GraphView::paintDrag(QPainter &painter) {
  painter.setPen(QPen(m_style.theme.accent, 1.5));
  painter.setBrush(m_style.theme.surface);
  if (m_isEditable && m_hovered != graph::noBox && !m_scene->picture.boxes[m_hovered].isGroup())
    for (int port = 0; port < std::max<int>(m_scene->picture.boxes[m_hovered].outputs.size(), 1); ++port)
      painter.drawEllipse(
          m_scene->portPoint(m_hovered, true,
                             m_scene->picture.boxes[m_hovered].outputs.empty() ? graph::none : port),
          4, 4);
  painter.setBrush(Qt::NoBrush);
  if (m_drag.kind == Drag::Wire && m_drag.hasMoved)
    painter.drawPath(curveBetween(m_scene->portPoint(m_drag.box, true, m_drag.port), toScene(m_drag.last)));
  else if (m_drag.kind == Drag::Box && m_drag.hasMoved)
    painter.drawRoundedRect(m_scene->rects[m_drag.box].translated((m_drag.last - m_drag.start) / m_zoom), 6,
                            6);
}

QRectF GraphView::minimapRect() const {
  if (!m_scene || m_scene->bounds.isEmpty() || visibleRect().contains(m_scene->bounds) || width() < 260)
    return {};
  const QSizeF size =
      m_scene->bounds.size()
          .scaled(std::min(140, width() / 6), std::min(140, height() / 6), Qt::KeepAspectRatio)
          .expandedTo({12, 12});
  return {QPointF(width() - size.width() - 8, height() - size.height() - 8), size};
}

void GraphView::paintMinimap(QPainter &painter) {
  const QRectF place = minimapRect();
  if (place.isNull())
    return;
  const Theme &theme = m_style.theme;
  const QRectF &bounds = m_scene->bounds;
  const QTransform shrink =
      QTransform::fromScale(place.width() / bounds.width(), place.height() / bounds.height())
          .translate(-bounds.left(), -bounds.top());
  if (m_minimap.isNull()) {
    m_minimap = QPixmap((place.size() * devicePixelRatio()).toSize());
    m_minimap.setDevicePixelRatio(devicePixelRatio());
    m_minimap.fill(theme.surface);
    QPainter small(&m_minimap);
    for (graph::BoxId id = 1; id < m_scene->rects.size(); ++id) {
      const graph::Box &box = m_scene->picture.boxes[id];
      const QColor colour = m_style.selected.contains(id) ? theme.accent : theme.ofChange(box.change);
      small.fillRect(shrink.mapRect(m_scene->rects[id]), box.isOpen ? theme.tint(theme.faint, 0.08) : colour);
    }
  }
  painter.drawPixmap(place.topLeft(), m_minimap);
  painter.setBrush(Qt::NoBrush);
  painter.setPen(theme.outline);
  painter.drawRect(place);
  painter.setPen(theme.accent);
  painter.drawRect(shrink.mapRect(visibleRect()).translated(place.topLeft()) & place);
}

} // namespace bs::views
