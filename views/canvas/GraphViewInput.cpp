// What the mouse and the keys do in a graph view.

#include "core/inspect/Details.h"
#include "views/canvas/GraphView.h"

#include <QApplication>
#include <QMouseEvent>

namespace bs::views {

using graph::BoxId;
using graph::noBox;

std::pair<BoxId, int> GraphView::outputPortAt(QPointF point) const {
  constexpr double reach = 7;
  const BoxId id = m_isEditable ? m_scene->boxAt(toScene(point - QPointF(0, reach))) : noBox;
  if (id == noBox || m_scene->picture.boxes[id].isGroup())
    return {noBox, graph::none};
  const auto ports = static_cast<int>(m_scene->picture.boxes[id].outputs.size());
  for (int port = ports == 0 ? graph::none : 0; port < ports; ++port)
    if (QLineF(toWidget(m_scene->portPoint(id, true, port)), point).length() <= reach)
      return {id, port};
  return {noBox, graph::none};
}

graph::Key GraphView::keyAt(QPointF point) const {
  const BoxId id = m_scene->boxAt(toScene(point));
  if (id == noBox)
    return 0;
  const graph::Box &box = m_scene->picture.boxes[id];
  for (qsizetype chip = 0; chip < m_scene->labels[id].chips.size() && !box.isOpen; ++chip)
    if (m_scene->labels[id].chipRect(m_scene->rects[id], chip).contains(toScene(point)))
      return box.chips[chip].op;
  return box.key;
}

void GraphView::wheelEvent(QWheelEvent *event) {
  zoomBy(std::pow(1.0015, event->angleDelta().y()), event->position());
}

void GraphView::mousePressEvent(QMouseEvent *event) {
  if (!m_scene)
    return;
  const QPointF point = event->position();
  if (event->button() == Qt::RightButton) {
    if (!m_style.selected.contains(m_scene->boxAt(toScene(point))))
      click(point, {});
    return;
  }
  const auto [portBox, port] = outputPortAt(point);
  const BoxId box = m_scene->boxAt(toScene(point));
  m_drag = {Drag::Pan, point, point};
  if (event->button() != Qt::LeftButton)
    m_drag.hasMoved = true;
  else if (minimapRect().contains(point))
    m_drag = {Drag::Minimap, point, point, noBox, graph::none, true};
  else if (portBox != noBox)
    m_drag = {Drag::Wire, point, point, portBox, port};
  else if (box != noBox && !m_scene->picture.boxes[box].isOpen)
    m_drag = {Drag::Box, point, point, box};
  if (m_drag.kind == Drag::Minimap)
    mouseMoveEvent(event);
}

void GraphView::mouseMoveEvent(QMouseEvent *event) {
  if (!m_scene)
    return;
  const QPointF point = event->position();
  if (m_drag.kind == Drag::None) {
    const BoxId portBox = outputPortAt(point).first;
    const BoxId hovered = portBox != noBox ? portBox : m_scene->boxAt(toScene(point));
    setCursor(portBox != noBox ? Qt::CrossCursor : Qt::ArrowCursor);
    if (std::exchange(m_hovered, hovered) != hovered && m_isEditable)
      update();
    return;
  }
  m_drag.hasMoved |= (point - m_drag.start).manhattanLength() >= QApplication::startDragDistance();
  if (const QRectF map = minimapRect(); m_drag.kind == Drag::Minimap && !map.isNull()) {
    const QRectF &bounds = m_scene->bounds;
    moveCamera({bounds.left() + (point.x() - map.left()) / map.width() * bounds.width(),
                bounds.top() + (point.y() - map.top()) / map.height() * bounds.height()},
               m_zoom);
  } else if (m_drag.kind == Drag::Pan && m_drag.hasMoved) {
    moveCamera(m_centre - (point - m_drag.last) / m_zoom, m_zoom);
  }
  m_drag.last = point;
  update();
}

void GraphView::mouseReleaseEvent(QMouseEvent *event) {
  const QPointF point = event->position();
  if (m_drag.kind != Drag::None && !m_drag.hasMoved) {
    click(point, event->modifiers());
  } else if (m_drag.kind == Drag::Wire) {
    finishWire(point, event->modifiers().testFlag(Qt::ShiftModifier) || m_drag.port == graph::none);
  } else if (m_drag.kind == Drag::Box) {
    m_followsScene = false;
    m_navigator.moveBox(m_scene->picture.boxes[m_drag.box].key, (point - m_drag.start) / m_zoom);
  }
  m_drag = {};
  update();
}

void GraphView::click(QPointF point, Qt::KeyboardModifiers modifiers) {
  const graph::Key key = keyAt(point);
  Navigator::Keys keys = modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)
                             ? m_navigator.picked()
                             : Navigator::Keys();
  if (key != 0 && std::erase(keys, key) == 0)
    keys.push_back(key);
  m_navigator.select(std::move(keys));
}

void GraphView::finishWire(QPointF point, bool isControl) {
  const BoxId id = m_scene->boxAt(toScene(point + QPointF(0, 3)));
  if (id == noBox || id == m_drag.box || m_scene->picture.boxes[id].isGroup())
    return;
  const graph::Box &from = m_scene->picture.boxes[m_drag.box];
  const graph::Box &to = m_scene->picture.boxes[id];
  if (isControl) {
    emit m_navigator.editRequested(edit::AddControlEdge{from.op, to.op}, m_navigator.shownStep());
    return;
  }
  const QRectF &place = m_scene->rects[id];
  const auto port =
      static_cast<size_t>(std::clamp((toScene(point).x() - place.left()) / place.width(), 0.0, 0.999) *
                          static_cast<double>(to.inputs.size()));
  const auto chip = std::ranges::find(to.chips, keyAt(point), &graph::Chip::op);
  const uint32_t input = chip != to.chips.end() ? chip->input
                         : to.inputs.empty()    ? 0
                                                : to.inputs[port].number;
  const graph::StepGraph &graph = *m_scene->picture.graph;
  const auto source = inspect::sourceOf(graph, from.key, from.outputs[m_drag.port].number);
  if (const auto connection = source ? inspect::connectionTo(graph, to.key, input, *source) : std::nullopt)
    emit m_navigator.editRequested(*connection, m_navigator.shownStep());
}

void GraphView::toggle(BoxId id) {
  if (id == noBox || !m_scene->picture.boxes[id].isGroup())
    return;
  const graph::Box &box = m_scene->picture.boxes[id];
  m_toggled = box.key;
  m_navigator.changeView([&](graph::ViewState &view) { view.isOpen[box.key] = !box.isOpen; });
}

void GraphView::mouseDoubleClickEvent(QMouseEvent *event) {
  m_followsScene = false;
  if (m_scene)
    toggle(m_scene->boxAt(toScene(event->position())));
}

/// Up and down follow a link. The comma and the full stop go through all boxes in order.
void GraphView::selectNeighbour(int key, bool adds) {
  const auto count = static_cast<BoxId>(m_scene->rects.size());
  Navigator::Keys keys = m_navigator.selection();
  const BoxId current = keys.empty() ? noBox : m_scene->picture.boxShowing(keys.back());
  BoxId next = current == noBox        ? 1
               : key == Qt::Key_Period ? current + 1
               : key == Qt::Key_Comma  ? current - 1
                                       : current;
  for (const graph::Link &link : m_scene->picture.links)
    if (next == current && (key == Qt::Key_Down ? link.from : link.to) == current)
      next = key == Qt::Key_Down ? link.to : link.from;
  if (next == 0 || next >= count)
    return;
  const graph::Key chosen = m_scene->picture.boxes[next].key;
  std::erase_if(keys, [&](graph::Key other) { return !adds || other == chosen; });
  keys.push_back(chosen);
  m_navigator.select(std::move(keys));
  scrollToSelection();
}

void GraphView::keyPressEvent(QKeyEvent *event) {
  const int key = event->key();
  const std::map<int, QPointF> pans = {
      {Qt::Key_W, {0, -1}}, {Qt::Key_A, {-1, 0}}, {Qt::Key_S, {0, 1}}, {Qt::Key_D, {1, 0}}};
  if (m_scene && (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_Comma || key == Qt::Key_Period))
    selectNeighbour(key, event->modifiers().testFlag(Qt::ShiftModifier));
  else if (m_scene && (key == Qt::Key_Return || key == Qt::Key_Space) && !m_style.selected.empty())
    toggle(*m_style.selected.begin());
  else if (pans.contains(key))
    moveCamera(m_centre + pans.at(key) * 80 / m_zoom, m_zoom);
  else
    QWidget::keyPressEvent(event);
}

} // namespace bs::views
