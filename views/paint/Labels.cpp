#include "views/paint/Labels.h"

#include "views/Text.h"
#include "views/paint/Theme.h"

#include <QFontMetricsF>

namespace bs::views {
namespace {

constexpr double widestText = 250;
constexpr size_t mostChips = 3;
constexpr double chipGap = 4;

QStringList tabsOf(const std::vector<graph::BoxPort> &ports) {
  QStringList tabs;
  if (std::ranges::any_of(ports, [](const graph::BoxPort &port) { return !port.slice.text.empty(); }))
    for (const graph::BoxPort &port : ports)
      tabs << "[" + fromStd(port.slice.text) + "]";
  return tabs;
}

} // namespace

Labels Labels::of(const graph::Box &box) {
  const QFontMetricsF large(titleFont());
  const QFontMetricsF small(detailFont());
  Labels labels;
  labels.title = large.elidedText(translated(box.title).left(400), Qt::ElideMiddle, widestText);
  // Shortened in the middle, a section's "first … last" would read as one name.
  labels.subtitle =
      small.elidedText(translated(box.subtitle).left(400),
                       box.kind == graph::Kind::Section ? Qt::ElideRight : Qt::ElideMiddle, widestText);
  labels.badge = small.elidedText(translated(box.badge), Qt::ElideLeft, widestText / 2);
  labels.counts =
      box.isOpen ? QString() : textOfCounts(box.inside.added, box.inside.removed, box.inside.changed);
  labels.inputTabs = tabsOf(box.inputs);
  labels.outputTabs = tabsOf(box.outputs);
  labels.titleWidth = large.horizontalAdvance(labels.title);
  labels.badgeWidth = labels.badge.isEmpty() ? 0 : small.horizontalAdvance(labels.badge) + 12;

  double chipsWidth = 0;
  // The tabs of a split or a concat already tell its axis.
  for (size_t chip = 0; chip < std::min(box.chips.size(), mostChips) && labels.inputTabs.isEmpty() &&
                        labels.outputTabs.isEmpty();
       ++chip) {
    const bool standsForRest = chip + 1 == mostChips && box.chips.size() > mostChips;
    labels.chips << (standsForRest ? "+" + QString::number(box.chips.size() - chip)
                                   : small.elidedText(fromStd(box.chips[chip].text), Qt::ElideRight, 90));
    chipsWidth += labels.chipWidths.emplace_back(small.horizontalAdvance(labels.chips.back()) + 10) + chipGap;
  }

  const double subtitleWidth =
      small.horizontalAdvance(labels.subtitle + (labels.counts.isEmpty() ? "" : "   " + labels.counts));
  const double headWidth =
      (box.isGroup() ? 14 : 0) + labels.titleWidth + (labels.badge.isEmpty() ? 0 : labels.badgeWidth + 8);
  if (box.isOpen) {
    labels.size = {headWidth + subtitleWidth + 8 + 2 * padding, titleHeight};
    return labels;
  }
  labels.size = {std::ceil(std::max({headWidth, subtitleWidth, chipsWidth, 44.0}) + 2 * padding),
                 titleHeight + (subtitleWidth > 0 ? subtitleHeight : 0) + (chipsWidth > 0 ? stripHeight : 0)};
  for (const QStringList *tabs : {&labels.inputTabs, &labels.outputTabs}) {
    labels.size.rheight() += tabs->isEmpty() ? 0 : stripHeight;
    for (const QString &tab : *tabs)
      labels.size.setWidth(std::max(labels.size.width(), std::ceil(small.horizontalAdvance(tab) + 12) *
                                                             static_cast<double>(tabs->size())));
  }
  return labels;
}

QRectF Labels::chipRect(const QRectF &box, size_t chip) const {
  double x = box.left() + padding - 2;
  for (size_t earlier = 0; earlier < chip; ++earlier)
    x += chipWidths[earlier] + chipGap;
  return {x, box.bottom() - stripHeight - 1, chipWidths[chip], stripHeight - 4};
}

} // namespace bs::views
