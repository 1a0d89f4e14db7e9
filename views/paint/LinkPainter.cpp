#include "views/paint/LinkPainter.h"

#include <QWidget>
#include <unordered_set>

namespace bs::views {
namespace {

/// Qt draws a line that is wider than a pixel several times more slowly, and its dashes more slowly still.
/// Past this length on screen, in pixels, lines are thin.
constexpr double mostWideLength = 20'000;
constexpr double costOfDashes = 5;

struct Look {
  QRgb colour;
  double width;
  double opacity;
  bool isDashed;
  bool isLit;
  bool staysWide;
};

struct Stroke {
  Look look;
  QPainterPath path;
  std::optional<QPointF> tip;
};

Look lookOf(const graph::Link &link, const graph::Picture &picture, const PaintStyle &style) {
  const bool isLit = style.selected.contains(link.from) || style.selected.contains(link.to);
  const bool hasCore = link.core != graph::none;
  const bool isFaded = picture.boxes[link.from].isFaded || picture.boxes[link.to].isFaded;
  const QColor colour = hasCore                              ? style.theme.ofCategory(link.core)
                        : isLit                              ? style.theme.accent
                        : link.change != trace::Change::None ? style.theme.ofChange(link.change)
                                                             : style.theme.link;
  const double width = hasCore ? 1.9 : link.count > 1 && !link.isControl ? 1.7 : 1.1;
  return {.colour = colour.rgba(),
          .width = width + (isLit ? 0.8 : 0),
          .opacity = isFaded                    ? 0.15
                     : link.isControl && !isLit ? 0.7
                                                : 1,
          .isDashed = link.isControl,
          .isLit = isLit,
          .staysWide = isLit || hasCore};
}

/// Links run in bundles. A curve that several share is drawn once, which is quick and keeps its edges smooth.
class StrokeGatherer {
public:
  explicit StrokeGatherer(const QRectF &visible) : m_visible(visible.adjusted(-8, -8, 8, 8)) {}

  /// `path` consists of cubic curves.
  void add(const QPainterPath &path, const Look &look) {
    const size_t lookHash = qHashMulti(0, look.colour, look.width, look.opacity, look.isDashed);
    const auto isNew = [&](QPointF from, QPointF to) {
      return m_seen.insert(qHashMulti(lookHash, from.x(), from.y(), to.x(), to.y())).second;
    };
    Stroke stroke{look, {}, {}};
    for (int last = 3; last < path.elementCount(); last += 3) {
      const QPolygonF curve({path.elementAt(last - 3), path.elementAt(last - 2), path.elementAt(last - 1),
                             path.elementAt(last)});
      const QRectF seen = curve.boundingRect().adjusted(-1, -1, 1, 1) & m_visible;
      if (seen.isEmpty() || !isNew(curve[0], curve[3]))
        continue;
      if (stroke.path.isEmpty() || stroke.path.currentPosition() != curve[0])
        stroke.path.moveTo(curve[0]);
      stroke.path.cubicTo(curve[1], curve[2], curve[3]);
      length += std::hypot(seen.width(), seen.height()) * (look.isDashed ? costOfDashes : 1);
    }
    if (const QPointF tip = path.currentPosition(); m_visible.contains(tip) && isNew(tip, tip))
      stroke.tip = tip;
    if (stroke.tip || !stroke.path.isEmpty())
      strokes.push_back(std::move(stroke));
  }

  std::vector<Stroke> strokes;
  double length = 0;

private:
  const QRectF m_visible;
  std::unordered_set<size_t> m_seen;
};

} // namespace

void paintLinks(QPainter &painter, const Scene &scene, const PaintStyle &style, const QRectF &visible,
                bool withArrows) {
  StrokeGatherer gathered(visible);
  for (size_t link = 0; link < scene.paths.size(); ++link)
    if (visible.intersects(scene.paths[link].controlPointRect().adjusted(-5, -5, 5, 5)))
      gathered.add(scene.paths[link], lookOf(scene.picture.links[link], scene.picture, style));
  std::ranges::stable_partition(gathered.strokes, [](const Stroke &stroke) { return !stroke.look.isLit; });
  const double scale = painter.deviceTransform().m11();
  const bool isCrowded =
      gathered.length * scale > mostWideLength && dynamic_cast<QWidget *>(painter.device()) != nullptr;
  painter.setPen(Qt::NoPen);
  for (const auto &[look, path, tip] : gathered.strokes) {
    QPen pen(QColor::fromRgba(look.colour),
             isCrowded && !look.staysWide ? std::min(look.width, 0.99 / scale) : look.width);
    if (look.isDashed)
      pen.setDashPattern({3, 4});
    painter.setOpacity(look.opacity);
    painter.strokePath(path, pen);
    if (withArrows && tip) {
      painter.setBrush(pen.color());
      painter.drawPolygon(QPolygonF({*tip, *tip + QPointF(-3.6, -6.5), *tip + QPointF(3.6, -6.5)}));
    }
  }
}

} // namespace bs::views
