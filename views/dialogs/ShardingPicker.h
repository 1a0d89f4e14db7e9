#pragma once

#include "core/edit/Edit.h"
#include "core/inspect/Tiles.h"
#include "views/panels/CellGrid.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace bs::views {

/// Chooses how often each dimension is split, and on a picture which core gets which tile.
class ShardingPicker : public QWidget {
  Q_OBJECT

public:
  ShardingPicker(std::shared_ptr<const graph::StepGraph> graph, trace::OpId op);

  bool isValid() const { return m_isValid; }
  edit::SetSharding edit() const { return {m_op, operand(), sharding().toText()}; }

signals:
  void validityChanged(bool isValid);

private:
  std::optional<uint32_t> operand() const;
  Sharding sharding() const;
  void showDimensions();
  void showTiles();

  std::shared_ptr<const graph::StepGraph> m_graph;
  trace::OpId m_op;
  std::vector<int64_t> m_shape;
  std::vector<int64_t> m_cores;
  QComboBox *m_value = new QComboBox;
  QFormLayout *m_dimensions = new QFormLayout;
  std::vector<QSpinBox *> m_splits;
  CellGrid *m_tiles = new CellGrid({});
  QLabel *m_status = new QLabel;
  bool m_isValid = false;
};

} // namespace bs::views
