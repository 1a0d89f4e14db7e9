#include "views/panels/ShardingPanel.h"

#include "core/inspect/Cores.h"
#include "views/Text.h"

namespace bs::views {
namespace {

QString joined(const std::vector<int64_t> &numbers, const QString &separator) {
  QStringList parts;
  for (const int64_t number : numbers)
    parts << (number < 0 ? "?" : QString::number(number));
  return parts.join(separator);
}

} // namespace

ShardingPanel::ShardingPanel(Navigator &navigator)
    : Panel(navigator, tr("Sharding"), "sharding", true),
      m_grid(new CellGrid(
          tr("Select a sharding annotation, a sharded argument, a split or a concat to see its tiles."))) {
  m_caption->setTextFormat(Qt::PlainText);
  m_caption->setContentsMargins(8, 3, 8, 3);
  m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  setContent({m_caption, m_grid});
  connect(m_grid, &CellGrid::picked, this, [this](int tile) {
    const Navigator::Keys route =
        inspect::routeOfCore(*m_navigator.graph(), static_cast<int>(m_tiles[tile].cores.front()), m_key);
    if (route.empty())
      emit m_navigator.noticed(tr("A tile has a path through the graph from tf-tpu-rewrite on."));
    m_navigator.changeView([&](graph::ViewState &view) { view.focus = view.revealed = route; });
  });
}

std::vector<CellGrid::Cell> ShardingPanel::cellsOf(const std::vector<Tile> &tiles, int64_t bytesPerTile) {
  int64_t columns = 1;
  const std::vector<int64_t> &last = tiles.back().position;
  for (size_t axis = last.size() > 1 ? 1 : 0; axis < last.size(); ++axis)
    columns = last[axis] > 0 ? last[axis] + 1 : columns;
  std::vector<CellGrid::Cell> cells;
  for (const Tile &tile : tiles) {
    QStringList ranges;
    for (size_t axis = 0; axis < tile.begin.size(); ++axis)
      ranges << joined({tile.begin[axis], tile.end[axis]}, ":");
    QStringList lines = {"[" + ranges.join(", ") + "]",
                         joined(tile.shape, "×") +
                             (bytesPerTile > 0 ? " · " + fromStd(inspect::bytesText(bytesPerTile)) : "")};
    if (std::ranges::any_of(tile.padding, [](int64_t amount) { return amount > 0; }))
      lines << tr("padded by %1").arg(joined(tile.padding, ", "));
    const auto [row, column] = std::div(std::ssize(cells), columns);
    cells.push_back({QRectF(column, row, 1, 1), static_cast<int>(tile.cores.front()),
                     tr("Core %1").arg(joined(tile.cores, ", ")), lines});
  }
  return cells;
}

void ShardingPanel::refresh() {
  const Navigator::Keys keys = m_navigator.selection();
  m_key = keys.empty() ? 0 : keys.front();
  const std::optional<inspect::TileLayout> layout = inspect::tilesOf(*m_navigator.graph(), m_key);
  m_tiles = layout ? layout->tiles : std::vector<Tile>();
  m_caption->setText(layout ? fromStd(layout->type + "   " + layout->sharding) : QString());
  m_caption->setVisible(layout.has_value());
  m_grid->setCells(layout ? cellsOf(m_tiles, layout->bytesPerTile) : std::vector<CellGrid::Cell>());
}

} // namespace bs::views
