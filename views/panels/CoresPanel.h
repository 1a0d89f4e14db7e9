#pragma once

#include "core/inspect/Cores.h"
#include "views/panels/CellGrid.h"
#include "views/panels/Panel.h"
#include "views/panels/TableView.h"

namespace bs::views {

/// What runs where: replicas by cores as a table, and hosts with their chips and cores as a picture.
class CoresPanel : public Panel {
  Q_OBJECT

public:
  explicit CoresPanel(Navigator &navigator);

private:
  void refresh() override;
  void filterTo(graph::Key execute);

  TableView *m_table;
  CellGrid *m_hosts;
  std::vector<inspect::CoreUse> m_uses;
  std::vector<graph::Key> m_keyOfCell;
};

} // namespace bs::views
