#include "views/paint/Scene.h"

#include "core/layout/Layout.h"

#include <unordered_map>

namespace bs::views {
namespace {

using graph::BoxId;

std::optional<double> fractionOf(int port, size_t ports) {
  return port == graph::none ? std::nullopt : std::optional((port + 0.5) / static_cast<double>(ports));
}

Scene measured(graph::Picture picture) {
  Scene scene{std::move(picture), {}, {}, {}, {}};
  for (const graph::Box &box : scene.picture.boxes)
    scene.labels.push_back(Labels::of(box));
  return scene;
}

QPainterPath pathThrough(const std::vector<layout::Point> &points) {
  QPainterPath path({points.front().x, points.front().y});
  for (size_t index = 1; index < points.size(); ++index) {
    const layout::Point &from = points[index - 1];
    const layout::Point &to = points[index];
    const double pull = std::max(std::abs(to.y - from.y) / 2, from.goesUp != to.goesUp ? 14.0 : 0.0);
    path.cubicTo(from.x, from.y + (from.goesUp ? -pull : pull), to.x, to.y + (to.goesUp ? pull : -pull), to.x,
                 to.y);
  }
  return path;
}

void layOut(Scene &scene) {
  const graph::Picture &picture = scene.picture;
  std::vector<layout::Shape> shapes;
  std::vector<layout::Connection> connections;
  for (size_t id = 0; id < picture.boxes.size(); ++id) {
    const graph::Box &box = picture.boxes[id];
    const QSizeF size = id == 0 ? QSizeF(0, 0) : scene.labels[id].size;
    shapes.push_back({id == 0 ? 0 : box.parent, size.width(), size.height(), box.isOpen,
                      box.kind == graph::Kind::Parallel});
  }
  connections.reserve(picture.links.size());
  for (const graph::Link &link : picture.links)
    connections.push_back({link.from, link.to,
                           fractionOf(link.output, picture.boxes[link.from].outputs.size()),
                           fractionOf(link.input, picture.boxes[link.to].inputs.size()), link.isControl});
  const layout::Geometry geometry = layout::layOut(shapes, connections);
  for (const layout::Rect &rect : geometry.shapes)
    scene.rects.emplace_back(rect.x, rect.y, rect.width, rect.height);
  for (const auto &points : geometry.paths)
    scene.paths.push_back(pathThrough(points));
  scene.bounds = scene.rects.front();
}

using LinkKey = std::tuple<graph::Key, graph::Key, int, int, bool>;

LinkKey keyOf(const graph::Picture &picture, const graph::Link &link) {
  return {picture.boxes[link.from].key, picture.boxes[link.to].key, link.output, link.input, link.isControl};
}

/// Lays out both sides as one picture, so that what they have in common stands in one place.
void shareLayout(Scene &before, Scene &after) {
  Scene both = measured(graph::overlay(before.picture, after.picture));
  std::unordered_map<graph::Key, BoxId> boxes;
  for (BoxId id = 0; id < both.picture.boxes.size(); ++id)
    boxes[both.picture.boxes[id].key] = id;
  for (BoxId id = 0; id < before.picture.boxes.size(); ++id) {
    QSizeF &size = both.labels[boxes[before.picture.boxes[id].key]].size;
    size = size.expandedTo(before.labels[id].size);
  }
  layOut(both);
  std::map<LinkKey, size_t> links;
  for (size_t id = 0; id < both.picture.links.size(); ++id)
    links[keyOf(both.picture, both.picture.links[id])] = id;
  for (Scene *side : {&before, &after}) {
    side->bounds = both.bounds;
    for (const graph::Box &box : side->picture.boxes)
      side->rects.push_back(both.rects[boxes[box.key]]);
    for (const graph::Link &link : side->picture.links) {
      const auto found = links.find(keyOf(side->picture, link));
      side->paths.push_back(found != links.end() ? both.paths[found->second]
                                                 : curveBetween(side->portPoint(link.from, true, link.output),
                                                                side->portPoint(link.to, false, link.input)));
    }
  }
}

std::shared_ptr<const Scene> finished(Scene scene, const Offsets &offsets) {
  for (BoxId id = 1; id < scene.picture.boxes.size(); ++id)
    if (const auto moved = offsets.find(scene.picture.boxes[id].key); moved != offsets.end())
      scene.move(id, moved->second);
  return std::make_shared<const Scene>(std::move(scene));
}

} // namespace

QPainterPath curveBetween(QPointF from, QPointF to) {
  const QPointF pull(0, std::max(std::abs(to.y() - from.y()) / 2, 20.0));
  QPainterPath path(from);
  path.cubicTo(from + pull, to - pull, to);
  return path;
}

BoxId Scene::boxAt(QPointF point) const {
  for (auto id = static_cast<BoxId>(rects.size()); id-- > 1;)
    if (rects[id].contains(point))
      return id;
  return graph::noBox;
}

QPointF Scene::portPoint(BoxId box, bool isOutput, int port) const {
  const QRectF &rect = rects[box];
  const size_t ports = (isOutput ? picture.boxes[box].outputs : picture.boxes[box].inputs).size();
  return {rect.left() + rect.width() * fractionOf(port, ports).value_or(0.5),
          isOutput ? rect.bottom() : rect.top()};
}

void Scene::move(BoxId box, QPointF offset) {
  std::vector<bool> moves(rects.size());
  for (BoxId id = box; id < rects.size(); ++id) {
    moves[id] = id == box || moves[picture.boxes[id].parent];
    if (moves[id])
      bounds |= rects[id] = rects[id].translated(offset);
  }
  for (size_t id = 0; id < paths.size(); ++id) {
    const graph::Link &link = picture.links[id];
    if (moves[link.from] && moves[link.to])
      paths[id].translate(offset);
    else if (moves[link.from] || moves[link.to])
      paths[id] =
          curveBetween(portPoint(link.from, true, link.output), portPoint(link.to, false, link.input));
  }
}

Scenes buildScenes(graph::PicturePair pictures, bool isOverlay, const Offsets &offsets) {
  const bool isPair = pictures.before.graph != nullptr;
  if (!isPair || isOverlay) {
    Scene only =
        measured(isPair ? graph::overlay(pictures.before, pictures.after) : std::move(pictures.after));
    layOut(only);
    return {nullptr, finished(std::move(only), offsets)};
  }
  const bool shares = graph::canShareLayout(pictures.before, pictures.after);
  Scene earlier = measured(std::move(pictures.before));
  Scene later = measured(std::move(pictures.after));
  if (shares) {
    shareLayout(earlier, later);
  } else {
    layOut(earlier);
    layOut(later);
  }
  return {finished(std::move(earlier), offsets), finished(std::move(later), offsets), shares};
}

} // namespace bs::views
