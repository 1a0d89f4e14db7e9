#include "views/panels/CoresPanel.h"

#include "core/ir/TpuSlice.h"
#include "views/Text.h"

namespace bs::views {

CoresPanel::CoresPanel(Navigator &navigator)
    : Panel(navigator, tr("Cores"), "cores", false),
      m_table(new TableView(tr("What each core runs appears here from tf-tpu-rewrite on."))),
      m_hosts(new CellGrid({})) {
  m_hosts->setAccessibleName(tr("Hosts, chips and cores"));
  setContent({m_table, m_hosts}, Qt::Horizontal);
  connect(m_table, &TableView::rowChosen, this,
          [this](const inspect::Table::Row &row) { filterTo(row.keys.front()); });
  connect(m_hosts, &CellGrid::picked, this, [this](int cell) { filterTo(m_keyOfCell[cell]); });
}

void CoresPanel::filterTo(graph::Key execute) {
  const int core = std::ranges::find(m_uses, execute, &inspect::CoreUse::key)->core;
  m_navigator.changeView(
      [&](graph::ViewState &view) { view.focus = inspect::routeOfCore(*m_navigator.graph(), core); });
  m_navigator.reveal({execute});
}

void CoresPanel::refresh() {
  // A graph does not say which generation of TPU it is for.
  const TpuSlice chip;
  constexpr int mostHosts = 16;
  m_uses = inspect::coresOf(*m_navigator.graph());
  m_table->setTable(inspect::tableOf(m_uses, chip.bytesPerCore));
  std::map<std::pair<int, int>, const inspect::CoreUse *> byPlace;
  std::map<int, double> widths;
  for (const inspect::CoreUse &use : m_uses)
    if (use.host < mostHosts)
      byPlace.try_emplace({use.host, use.ordinal}, &use);
  std::vector<CellGrid::Cell> cells;
  m_keyOfCell.clear();
  for (const auto &[place, use] : byPlace) {
    // A gap sets the chips apart.
    const int64_t chipNumber = use->ordinal / chip.coresPerChip;
    const QRectF rect(0.06 + use->ordinal + 0.15 * static_cast<double>(chipNumber), use->host * 1.45 + 0.33,
                      1, 1);
    cells.push_back({rect,
                     use->core,
                     QString("TPU:%1").arg(use->ordinal),
                     {tr("replica %1").arg(use->replica), tr("core %1").arg(use->core),
                      fromStd(inspect::bytesText(use->bytes))}});
    widths[use->host] = rect.right() + 0.06;
    m_keyOfCell.push_back(use->key);
  }
  std::vector<CellGrid::Cell> frames;
  frames.reserve(widths.size());
  for (const auto &[host, width] : widths)
    frames.push_back({QRectF(0, host * 1.45, width, 1.4), -1, tr("Host %1").arg(host)});
  m_hosts->setVisible(!cells.empty());
  m_hosts->setCells(std::move(cells), std::move(frames));
}

} // namespace bs::views
