#pragma once

#include "core/inspect/Table.h"

#include <QTreeView>

namespace bs::views {

/// Shows a table from `core`, or a hint at what would fill it.
class TableView : public QTreeView {
  Q_OBJECT

public:
  explicit TableView(QString hint);
  void setTable(inspect::Table table);

signals:
  void rowChosen(const bs::inspect::Table::Row &row);

protected:
  void paintEvent(QPaintEvent *event) override;

private:
  class Model;

  Model *m_model;
  QString m_hint;
};

/// Writes a hint into the middle of an empty pane.
void paintHint(QWidget *widget, const QString &hint);

} // namespace bs::views
