#include "views/panels/IrView.h"

#include "views/Text.h"
#include "views/panels/IrSyntax.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace bs::views {
namespace {

constexpr int gutter = 16;
constexpr size_t longestLine = 2000;

} // namespace

IrView::IrView() {
  setFrameShape(NoFrame);
  QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
  fixed.setPixelSize(12);
  setFont(fixed);
}

void IrView::setListing(std::shared_ptr<const inspect::Listing> listing,
                        std::shared_ptr<const trace::Diff> diff) {
  m_listing = std::move(listing);
  m_diff = std::move(diff);
  m_current = -1;
  updateRanges();
  for (int line = 0; line < lineCount() && m_current < 0; ++line)
    if (changeOf(line) != trace::Change::None)
      showLine(line);
  viewport()->update();
}

void IrView::setSelected(const std::vector<uint64_t> &ops) {
  m_selected = {ops.begin(), ops.end()};
  if (m_listing && (m_current < 0 || !m_selected.contains(m_listing->ops[m_current])))
    if (const auto first =
            std::ranges::find_if(m_listing->ops, [&](trace::OpId op) { return m_selected.contains(op); });
        first != m_listing->ops.end())
      showLine(static_cast<int>(first - m_listing->ops.begin()));
  viewport()->update();
}

QRect IrView::lineRect(int line) const {
  const int height = fontMetrics().lineSpacing() + 2;
  return {0, (line - verticalScrollBar()->value()) * height, viewport()->width(), height};
}

void IrView::updateRanges() {
  const int visible = viewport()->height() / lineRect(0).height();
  verticalScrollBar()->setRange(0, std::max(0, lineCount() - visible));
  verticalScrollBar()->setPageStep(visible);
  horizontalScrollBar()->setRange(0, static_cast<int>(longestLine) * fontMetrics().averageCharWidth());
  horizontalScrollBar()->setPageStep(viewport()->width());
  horizontalScrollBar()->setSingleStep(24);
}

void IrView::showLine(int line) {
  m_current = line;
  if (!viewport()->rect().contains(lineRect(line)))
    verticalScrollBar()->setValue(line - verticalScrollBar()->pageStep() / 3);
}

void IrView::choose(int line) {
  if (line < 0 || line >= lineCount())
    return;
  showLine(line);
  viewport()->update();
  if (m_listing->ops[line] != 0)
    emit opChosen(m_listing->ops[line]);
}

void IrView::resizeEvent(QResizeEvent *) {
  updateRanges();
}

void IrView::mousePressEvent(QMouseEvent *event) {
  choose(verticalScrollBar()->value() + event->pos().y() / lineRect(0).height());
}

void IrView::keyPressEvent(QKeyEvent *event) {
  if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
    choose(m_current + (event->key() == Qt::Key_Up ? -1 : 1));
  else
    QAbstractScrollArea::keyPressEvent(event);
}

void IrView::paintEvent(QPaintEvent *) {
  QPainter painter(viewport());
  const Theme theme = Theme::of(palette());
  for (int line = verticalScrollBar()->value();
       line < lineCount() && lineRect(line).top() < viewport()->height(); ++line) {
    const QRect place = lineRect(line);
    const trace::Change change = changeOf(line);
    if (m_selected.contains(m_listing->ops[line]))
      painter.fillRect(place, palette().highlight());
    else if (change != trace::Change::None)
      painter.fillRect(place, theme.tint(theme.ofChange(change), 0.12));
    painter.setPen(theme.ofChange(change));
    painter.drawText(QRect(0, place.top(), gutter, place.height()), Qt::AlignCenter, signOf(change));

    const std::string_view whole = m_listing->line(line);
    QTextLayout text(fromStd(whole.substr(0, longestLine)) + (whole.size() > longestLine ? "…" : ""), font());
    text.setFormats(highlightIr(text.text(), theme));
    text.beginLayout();
    text.createLine();
    text.endLayout();
    painter.setPen(theme.text);
    painter.setClipRect(place.adjusted(gutter, 0, 0, 0));
    text.draw(&painter, QPointF(gutter - horizontalScrollBar()->value(), place.top() + 1));
    painter.setClipping(false);
  }
}

} // namespace bs::views
