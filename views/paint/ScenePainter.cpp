#include "views/paint/ScenePainter.h"

#include "views/paint/LinkPainter.h"

namespace bs::views {
namespace {

using graph::BoxId;
using graph::Kind;
using trace::Change;

class ScenePainter {
public:
  ScenePainter(QPainter &painter, const Scene &scene, const PaintStyle &style)
      : m_painter(painter), m_scene(scene), m_style(style), m_theme(style.theme),
        m_showsText(painter.transform().m11() > 0.3) {}

  void paint(const QRectF &visible) {
    const std::vector<graph::Box> &boxes = m_scene.picture.boxes;
    const auto forVisible = [&](bool isOpen, void (ScenePainter::*draw)(BoxId)) {
      for (BoxId id = 1; id < boxes.size(); ++id)
        if (boxes[id].isOpen == isOpen && visible.intersects(m_scene.rects[id].adjusted(-10, -10, 10, 10))) {
          m_painter.setOpacity(boxes[id].isFaded ? 0.25 : 1);
          (this->*draw)(id);
        }
    };
    forVisible(true, &ScenePainter::paintBody);
    paintLinks(m_painter, m_scene, m_style, visible, m_showsText);
    forVisible(true, &ScenePainter::paintTexts);
    forVisible(false, &ScenePainter::paintBody);
    forVisible(false, &ScenePainter::paintTexts);
    m_painter.setOpacity(1);
  }

private:
  /// The colour that says what the box is, or which category it is in.
  QColor hueOf(const graph::Box &box) const {
    if (m_style.colouring.mode() != Colouring::Change) {
      const int category = m_style.colouring.categoryOf(box);
      return category != graph::none ? m_theme.ofCategory(category) : QColor();
    }
    const bool isOfCore =
        box.core != graph::none && (box.kind == Kind::Lane || box.role == graph::Role::Execute);
    return isOfCore ? m_theme.ofCategory(box.core) : m_theme.ofPart(box.kind, box.role);
  }

  QColor fillOf(const graph::Box &box) const {
    const QColor hue = hueOf(box);
    if (hue.isValid())
      return m_theme.tint(hue, box.isOpen ? 0.06 : 0.17);
    if (box.change != Change::None && !box.isOpen && m_style.colouring.mode() == Colouring::Change)
      return m_theme.tint(m_theme.ofChange(box.change), 0.1);
    return box.isGroup() ? m_theme.tint(m_theme.faint, box.isOpen ? 0.025 : 0.09) : m_theme.surface;
  }

  void paintBody(BoxId id) {
    const graph::Box &box = m_scene.picture.boxes[id];
    const QRectF &rect = m_scene.rects[id];
    const double radius = box.kind == Kind::Argument || box.kind == Kind::Result ? 14 : box.isOpen ? 9 : 6;
    const QColor hue = hueOf(box);
    if (m_style.selected.contains(id)) {
      m_painter.setPen(QPen(m_theme.accent, 2.5));
      m_painter.setBrush(m_theme.tint(m_theme.accent, 0.3));
      m_painter.drawRoundedRect(rect.adjusted(-4, -4, 4, 4), radius + 3, radius + 3);
    }
    const bool marksChange = box.change != Change::None && !(box.isOpen && hue.isValid());
    QPen pen(marksChange     ? m_theme.ofChange(box.change)
             : hue.isValid() ? hue
                             : m_theme.outline,
             marksChange ? 1.6 : 1);
    if (box.change == Change::Removed || box.kind == Kind::MarkedCluster)
      pen.setDashPattern({4, 2.5});
    m_painter.setPen(pen);
    m_painter.setBrush(fillOf(box));
    for (int layer = box.copies > 1 ? 2 : 0; layer >= 0; --layer)
      m_painter.drawRoundedRect(rect.translated(3.0 * layer, 3.0 * layer), radius, radius);
  }

  void write(const QRectF &place, const QString &text, const QColor &colour,
             Qt::Alignment alignment = Qt::AlignLeft) {
    if (text.isEmpty())
      return;
    m_painter.setPen(colour);
    m_painter.drawText(
        place, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip | Qt::TextSingleLine, text);
  }

  void paintPill(const QRectF &place, const QString &text, const QColor &fill) {
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(fill);
    m_painter.drawRoundedRect(place, 4, 4);
    write(place, text, m_theme.text, Qt::AlignHCenter);
  }

  void paintTabs(const QRectF &rect, double top, const QStringList &tabs,
                 const std::vector<graph::BoxPort> &ports) {
    const double width = rect.width() / static_cast<double>(std::max<qsizetype>(tabs.size(), 1));
    for (qsizetype tab = 0; tab < tabs.size(); ++tab) {
      const int core = ports[tab].slice.core;
      paintPill(QRectF(rect.left() + width * static_cast<double>(tab), top, width, Labels::stripHeight)
                    .adjusted(2.5, 2, -2.5, -2),
                tabs[tab],
                core != graph::none ? m_theme.tint(m_theme.ofCategory(core), 0.42) : m_theme.surface);
    }
  }

  void paintHeading(const graph::Box &box, const Labels &labels, QRectF line) {
    if (box.isOpen) {
      // Links that enter the frame pass behind its heading.
      m_painter.setPen(Qt::NoPen);
      m_painter.setBrush(fillOf(box));
      m_painter.drawRect(
          QRectF(line.left(), line.top() + 5, labels.size.width() - 2 * Labels::padding, line.height() - 9));
    }
    if (box.isGroup()) {
      const QPointF at(line.left() + 4, line.center().y());
      m_painter.setPen(Qt::NoPen);
      m_painter.setBrush(m_theme.faint);
      m_painter.drawPolygon(
          (box.isOpen ? QPolygonF({{-4, -2}, {4, -2}, {0, 3}}) : QPolygonF({{-2, -4}, {3, 0}, {-2, 4}}))
              .translated(at));
      line.setLeft(line.left() + 14);
    }
    m_painter.setFont(titleFont());
    write(line, labels.title, m_theme.text);
    m_painter.setFont(detailFont());
    line.setLeft(line.left() + labels.titleWidth + 8);
    if (!labels.badge.isEmpty()) {
      const QColor hue = hueOf(box);
      paintPill({box.isOpen ? line.left() : line.right() - labels.badgeWidth, line.top() + 5,
                 labels.badgeWidth, 16},
                labels.badge, m_theme.tint(hue.isValid() ? hue : m_theme.faint, 0.36));
      line.setLeft(line.left() + labels.badgeWidth + 8);
    }
    if (box.isOpen)
      write(line, labels.subtitle, m_theme.faint);
  }

  void paintTexts(BoxId id) {
    const graph::Box &box = m_scene.picture.boxes[id];
    const Labels &labels = m_scene.labels[id];
    const QRectF &rect = m_scene.rects[id];
    if (!m_showsText)
      return;
    const QRectF line(rect.left() + Labels::padding, rect.top() + labels.topStrips(),
                      rect.width() - 2 * Labels::padding, Labels::titleHeight);
    paintHeading(box, labels, line);
    if (!box.isOpen) {
      const QRectF second(line.left(), line.bottom() - 5, line.width(), Labels::subtitleHeight);
      write(second, labels.subtitle, m_theme.faint);
      write(second, labels.counts,
            m_theme.ofChange(box.inside.added != 0     ? Change::Added
                             : box.inside.removed != 0 ? Change::Removed
                                                       : Change::Changed),
            Qt::AlignRight);
      paintTabs(rect, rect.top(), labels.inputTabs, box.inputs);
      paintTabs(rect, rect.bottom() - Labels::stripHeight, labels.outputTabs, box.outputs);
      for (qsizetype chip = 0; chip < labels.chips.size(); ++chip)
        paintPill(labels.chipRect(rect, chip), labels.chips[chip],
                  m_theme.tint(m_theme.ofChange(box.chips[chip].change), 0.3));
    }
    if (box.change != Change::None)
      paintMark(m_painter, rect.topLeft() + QPointF(1, 1), signOf(box.change), m_theme.ofChange(box.change),
                m_theme);
    if (const auto flag = m_style.flagged.find(id); flag != m_style.flagged.end())
      paintMark(m_painter, rect.topRight() + QPointF(-1, 1), "!", m_theme.ofSeverity(flag->second), m_theme);
  }

  QPainter &m_painter;
  const Scene &m_scene;
  const PaintStyle &m_style;
  const Theme &m_theme;
  const bool m_showsText;
};

} // namespace

void paintScene(QPainter &painter, const Scene &scene, const PaintStyle &style, const QRectF &visible) {
  painter.setRenderHint(QPainter::Antialiasing);
  ScenePainter(painter, scene, style).paint(visible);
}

void paintMark(QPainter &painter, QPointF centre, const QString &sign, const QColor &colour,
               const Theme &theme) {
  painter.setPen(Qt::NoPen);
  painter.setBrush(colour);
  painter.drawEllipse(centre, 6.5, 6.5);
  painter.setPen(theme.surface);
  painter.setFont(detailFont());
  painter.drawText(QRectF(centre - QPointF(8, 8.5), QSizeF(16, 16)), Qt::AlignCenter, sign);
}

} // namespace bs::views
