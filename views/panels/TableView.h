#pragma once

#include "core/inspect/Table.h"
#include "views/panels/WithHint.h"

#include <QTreeView>

namespace bs::views {

/// Shows a table from `core`, or a hint at what would fill it.
class TableView : public WithHint<QTreeView> {
  Q_OBJECT

public:
  explicit TableView(QString hint);
  void setTable(inspect::Table table);

signals:
  void rowChosen(const bs::inspect::Table::Row &row);

private:
  class Model;

  Model *m_model;
};

} // namespace bs::views
