#pragma once

#include <QWidget>

namespace bs::views {

/// A picture of labelled cells in rows and columns, of which one can be picked: tiles, or the cores of hosts.
class CellGrid : public QWidget {
  Q_OBJECT

public:
  struct Cell {
    QRectF place; ///< In units of one cell.
    int category; ///< For the colour; negative for none.
    QString title;
    QStringList lines = {};
  };

  explicit CellGrid(QString hint);
  /// `frames` are drawn behind the cells, and cannot be picked.
  void setCells(std::vector<Cell> cells, std::vector<Cell> frames = {});
  const std::vector<Cell> &cells() const { return m_cells; }
  QRectF rectOf(const Cell &cell) const;
  QSize sizeHint() const override { return {360, 140}; }

signals:
  void picked(int cell);

protected:
  bool event(QEvent *event) override;
  void paintEvent(QPaintEvent *event) override;
  void mousePressEvent(QMouseEvent *event) override;
  void keyPressEvent(QKeyEvent *event) override;

private:
  int cellAt(QPointF point) const;
  void pick(int cell);

  QString m_hint;
  std::vector<Cell> m_cells;
  std::vector<Cell> m_frames;
  QRectF m_extent;
  int m_current = -1;
};

} // namespace bs::views
