#pragma once

#include "views/panels/Panel.h"
#include "views/panels/TableView.h"

namespace bs::views {

/// A panel that is one table. Choosing a row shows its ops.
class TablePanel : public Panel {
  Q_OBJECT

public:
  static TablePanel *boundary(Navigator &navigator);
  static TablePanel *transfers(Navigator &navigator);
  static TablePanel *history(Navigator &navigator);
  static TablePanel *reasons(Navigator &navigator);

private:
  TablePanel(Navigator &navigator, const QString &title, const char *name, bool followsSelection,
             const QString &hint, std::function<inspect::Table()> fill);
  void refresh() override { m_table->setTable(m_fill()); }

  TableView *m_table;
  std::function<inspect::Table()> m_fill;
};

} // namespace bs::views
