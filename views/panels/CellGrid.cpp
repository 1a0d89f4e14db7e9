#include "views/panels/CellGrid.h"

#include "views/Text.h"
#include "views/paint/Theme.h"
#include "views/panels/WithHint.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace bs::views {

CellGrid::CellGrid(QString hint) : m_hint(std::move(hint)) {
  setFocusPolicy(Qt::StrongFocus);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  setBackgroundRole(QPalette::Base);
  setAutoFillBackground(true);
}

void CellGrid::setCells(std::vector<Cell> cells, std::vector<Cell> frames) {
  m_current = cells.size() == m_cells.size() ? m_current : -1;
  m_cells = std::move(cells);
  m_frames = std::move(frames);
  m_extent = {};
  for (const std::vector<Cell> *list : {&m_cells, &m_frames})
    for (const Cell &cell : *list)
      m_extent |= cell.place;
  update();
}

QRectF CellGrid::rectOf(const Cell &cell) const {
  const QSizeF unit(std::min((width() - 12) / m_extent.width(), 200.0),
                    std::min((height() - 12) / m_extent.height(), 76.0));
  return QTransform::fromTranslate(6, 6)
      .scale(unit.width(), unit.height())
      .mapRect(cell.place.translated(-m_extent.topLeft()));
}

int CellGrid::cellAt(QPointF point) const {
  const auto found =
      std::ranges::find_if(m_cells, [&](const Cell &cell) { return rectOf(cell).contains(point); });
  return found == m_cells.end() ? -1 : static_cast<int>(found - m_cells.begin());
}

void CellGrid::pick(int cell) {
  if (cell < 0 || cell >= std::ssize(m_cells))
    return;
  m_current = cell;
  update();
  emit picked(cell);
}

bool CellGrid::event(QEvent *event) {
  if (event->type() != QEvent::ToolTip)
    return QWidget::event(event);
  const auto *help = static_cast<QHelpEvent *>(event);
  const int cell = cellAt(help->pos());
  QToolTip::showText(
      help->globalPos(),
      cell < 0 ? QString() : asToolTip(m_cells[cell].title + '\n' + m_cells[cell].lines.join('\n')), this);
  return true;
}

void CellGrid::mousePressEvent(QMouseEvent *event) {
  pick(cellAt(event->position()));
}

void CellGrid::keyPressEvent(QKeyEvent *event) {
  if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
    pick(m_current + (event->key() == Qt::Key_Up ? -1 : 1));
  else
    QWidget::keyPressEvent(event);
}

void CellGrid::paintEvent(QPaintEvent *) {
  if (m_cells.empty())
    return paintHint(this, m_hint);
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const Theme theme = Theme::of(palette());
  for (const std::vector<Cell> *list : {&m_frames, &m_cells})
    for (const Cell &cell : *list) {
      const bool isCurrent = m_current >= 0 && &cell == &m_cells[m_current];
      const QColor colour = cell.category >= 0 ? theme.ofCategory(cell.category) : theme.outline;
      QRectF place = rectOf(cell).adjusted(1.5, 1.5, -1.5, -1.5);
      painter.setPen(QPen(isCurrent ? theme.accent : colour, isCurrent ? 2.5 : 1));
      painter.setBrush(theme.tint(colour, 0.2));
      painter.drawRoundedRect(place, 4, 4);
      place.adjust(6, 2, -3, 0);
      // Lines that do not fit are left to the tool tip.
      for (const QString &line : QStringList{cell.title} + cell.lines) {
        const bool isTitle = line == cell.title && list == &m_cells;
        painter.setFont(isTitle ? titleFont() : detailFont());
        painter.setPen(isTitle ? theme.text : theme.faint);
        if (painter.fontMetrics().height() <= place.height() &&
            painter.fontMetrics().horizontalAdvance(line) <= place.width())
          painter.drawText(place, Qt::AlignTop | Qt::TextSingleLine, line);
        place.setTop(place.top() + painter.fontMetrics().height() + (isTitle ? 2 : 0));
      }
    }
}

} // namespace bs::views
