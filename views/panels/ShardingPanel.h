#pragma once

#include "core/inspect/Tiles.h"
#include "views/panels/CellGrid.h"
#include "views/panels/Panel.h"

#include <QLabel>

namespace bs::views {

/// The tiles of the selected tensor. Picking one lights its way through the graph.
class ShardingPanel : public Panel {
  Q_OBJECT

public:
  explicit ShardingPanel(Navigator &navigator);

  /// The last cut dimension runs across, and all others down.
  static std::vector<CellGrid::Cell> cellsOf(const std::vector<Tile> &tiles, int64_t bytesPerTile);

private:
  void refresh() override;

  QLabel *m_caption = new QLabel;
  CellGrid *m_grid;
  std::vector<Tile> m_tiles;
  graph::Key m_key = 0;
};

} // namespace bs::views
