#include "views/dialogs/ShardingPicker.h"

#include "core/inspect/Details.h"
#include "views/Text.h"
#include "views/panels/ShardingPanel.h"

#include <numeric>

namespace bs::views {

ShardingPicker::ShardingPicker(std::shared_ptr<const graph::StepGraph> graph, trace::OpId op)
    : m_graph(std::move(graph)), m_op(op),
      m_cores(std::clamp<int64_t>(inspect::coresPerReplica(*m_graph), 1, 4096)) {
  std::iota(m_cores.begin(), m_cores.end(), 0);
  const inspect::Details details = inspect::detailsOf(*m_graph, op);
  if (!details.outputs.empty())
    m_value->addItem(tr("Result: %1").arg(fromStd(details.outputs.front().type)), -1);
  for (int input = 0; input < std::ssize(details.inputs); ++input)
    m_value->addItem(tr("Input %1: %2").arg(input).arg(fromStd(details.inputs[input].type)), input);
  m_value->setAccessibleName(tr("Tensor"));
  m_tiles->setAccessibleName(tr("Tiles"));
  m_tiles->setMinimumSize(420, 190);
  m_status->setWordWrap(true);
  auto *column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addWidget(m_value);
  column->addLayout(m_dimensions);
  column->addWidget(m_tiles, 1);
  column->addWidget(m_status);
  connect(m_value, &QComboBox::currentIndexChanged, this, &ShardingPicker::showDimensions);
  // A click gives the tile the next core, whose tile gets this one's.
  connect(m_tiles, &CellGrid::picked, this, [this](int tile) {
    int64_t &core = m_cores[tile * m_cores.size() / m_tiles->cells().size()];
    std::swap(core, *std::ranges::find(m_cores, (core + 1) % std::ssize(m_cores)));
    showTiles();
  });
  showDimensions();
}

std::optional<uint32_t> ShardingPicker::operand() const {
  const int input = m_value->currentData().toInt();
  return input < 0 ? std::nullopt : std::optional<uint32_t>(input);
}

Sharding ShardingPicker::sharding() const {
  Sharding sharding{.kind = Sharding::Kind::Tiled, .devices = m_cores};
  for (const QSpinBox *split : m_splits)
    sharding.grid.push_back(split->value());
  const int64_t tiles = sharding.tileCount();
  if (tiles == 1)
    return {};
  if (tiles < std::ssize(m_cores)) {
    sharding.grid.push_back(std::ssize(m_cores) / tiles);
    sharding.replicatesLastDimension = true;
  }
  return sharding;
}

void ShardingPicker::showDimensions() {
  // Before shape inference, the other values of the op are the best guess at an unknown rank.
  m_shape = inspect::shapeOf(*m_graph, m_op, operand())
                .value_or(inspect::shapeOf(*m_graph, m_op, 0).value_or(std::vector<int64_t>{-1, -1}));
  while (m_dimensions->rowCount() > 0)
    m_dimensions->removeRow(0);
  m_splits.clear();
  for (size_t axis = 0; axis < m_shape.size(); ++axis) {
    auto *split = m_splits.emplace_back(new QSpinBox);
    split->setObjectName(QString("split%1").arg(axis));
    split->setRange(1, static_cast<int>(m_cores.size()));
    m_dimensions->addRow(tr("Tiles along dimension %1").arg(axis), split);
    connect(split, &QSpinBox::valueChanged, this, &ShardingPicker::showTiles);
  }
  showTiles();
}

void ShardingPicker::showTiles() {
  const auto cores = std::ssize(m_cores);
  int64_t count = 1;
  for (const QSpinBox *split : m_splits)
    count = std::min(count * split->value(), cores + 1);
  const Result<std::vector<Tile>> tiles = cores % count == 0 ? sharding().tilesOf(m_shape, cores) : Failure{};
  m_isValid = tiles && m_value->count() > 0;
  m_tiles->setCells(tiles ? ShardingPanel::cellsOf(*tiles, 0) : std::vector<CellGrid::Cell>());
  m_status->setText(tiles ? tr("Click a tile to give it another core.")
                          : tr("The number of tiles must divide the %1 cores of a replica.").arg(cores));
  emit validityChanged(m_isValid);
}

} // namespace bs::views
