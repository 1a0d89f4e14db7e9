#include "views/paint/Legend.h"

#include <QFontMetricsF>

namespace bs::views {
namespace {

constexpr double rowHeight = 20;
constexpr double sampleWidth = 24;
constexpr size_t mostCategories = 12;

} // namespace

Legend::Legend(const Scenes &scenes, const PaintStyle &style) : m_theme(style.theme) {
  using graph::Kind;
  using graph::Role;
  std::set<trace::Change> changes;
  std::set<QRgb> parts;
  std::set<int> cores;
  bool hasControl = false;
  for (const Scene *scene : {scenes.before.get(), scenes.after.get()}) {
    if (scene == nullptr)
      continue;
    for (const graph::Box &box : scene->picture.boxes) {
      changes.insert(box.change);
      parts.insert(m_theme.ofPart(box.kind, box.role).rgb());
      cores.insert(box.role == Role::Execute ? box.core : graph::none);
    }
    hasControl |= std::ranges::any_of(scene->picture.links, &graph::Link::isControl);
  }
  const QStringList changeNames = {"", tr("added"), tr("removed"), tr("changed"), tr("moved")};
  for (const trace::Change change : changes)
    if (change != trace::Change::None)
      m_entries.push_back(
          {Entry::Mark, m_theme.ofChange(change), changeNames[static_cast<int>(change)], signOf(change)});
  if (style.colouring.mode() == Colouring::Change)
    for (const auto &[role, label] : {std::pair(Role::Compile, tr("TPU cluster, program")),
                                      {Role::Replication, tr("replicas")},
                                      {Role::Split, tr("sharding, split, concat")},
                                      {Role::Host, tr("on the host")}})
      if (const QColor colour = m_theme.ofPart(Kind::Op, role); parts.contains(colour.rgb()))
        m_entries.push_back({Entry::Box, colour, label});
  size_t shown = 0;
  for (const auto &[label, category] : style.colouring.categories())
    if (++shown <= mostCategories)
      m_entries.push_back({Entry::Box, m_theme.ofCategory(category), label});
  for (const int core : cores)
    if (core != graph::none && core < 8 && style.colouring.mode() != Colouring::Core)
      m_entries.push_back({Entry::Line, m_theme.ofCategory(core), tr("core %1").arg(core)});
  m_entries.push_back({Entry::Line, m_theme.link, tr("data")});
  if (hasControl)
    m_entries.push_back({Entry::Dashes, m_theme.link, tr("control")});
}

QStringList Legend::labels() const {
  QStringList labels;
  for (const Entry &entry : m_entries)
    labels << entry.label;
  return labels;
}

std::vector<QRectF> Legend::places(double width) const {
  const QFontMetricsF metrics(detailFont());
  std::vector<QRectF> places;
  QPointF next;
  for (const Entry &entry : m_entries) {
    const double needed = sampleWidth + metrics.horizontalAdvance(entry.label);
    if (next.x() > 0 && next.x() + needed > width)
      next = {0, next.y() + rowHeight};
    places.emplace_back(next, QSizeF(needed, rowHeight));
    next.rx() += needed + 14;
  }
  return places;
}

double Legend::heightFor(double width) const {
  return m_entries.empty() ? rowHeight : places(width).back().bottom();
}

void Legend::paint(QPainter &painter, const QRectF &area) const {
  painter.setRenderHint(QPainter::Antialiasing);
  const std::vector<QRectF> all = places(area.width());
  for (size_t index = 0; index < all.size(); ++index) {
    const Entry &entry = m_entries[index];
    const QRectF place = all[index].translated(area.topLeft());
    const QPointF centre(place.left() + 10, place.center().y());
    painter.setPen(QPen(entry.colour, entry.shape == Entry::Line ? 2 : 1,
                        entry.shape == Entry::Dashes ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(m_theme.tint(entry.colour, 0.25));
    if (entry.shape == Entry::Mark)
      paintMark(painter, centre, entry.sign, entry.colour, m_theme);
    else if (entry.shape == Entry::Box)
      painter.drawRoundedRect(QRectF(centre - QPointF(8, 5.5), QSizeF(16, 11)), 3, 3);
    else
      painter.drawLine(centre - QPointF(8, 0), centre + QPointF(8, 0));
    painter.setFont(detailFont());
    painter.setPen(m_theme.faint);
    painter.drawText(place.adjusted(sampleWidth, 0, 4, 0), Qt::AlignVCenter, entry.label);
  }
}

} // namespace bs::views
