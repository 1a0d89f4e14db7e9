#include "views/panels/TablePanels.h"

#include "core/inspect/Story.h"

namespace bs::views {
namespace {

trace::OpId firstOpOf(const Navigator::Keys &keys) {
  return keys.empty() || keys.front() > UINT32_MAX ? 0 : static_cast<trace::OpId>(keys.front());
}

} // namespace

TablePanel::TablePanel(Navigator &navigator, const QString &title, const char *name, bool followsSelection,
                       const QString &hint, std::function<inspect::Table()> fill)
    : Panel(navigator, title, name, followsSelection), m_table(new TableView(hint)), m_fill(std::move(fill)) {
  setContent({m_table});
  connect(m_table, &TableView::rowChosen, this,
          [this](const inspect::Table::Row &row) { m_navigator.reveal(row.keys, row.step); });
}

TablePanel *TablePanel::boundary(Navigator &navigator) {
  return new TablePanel(
      navigator, tr("Boundary"), "boundary", false,
      tr("The inputs, outputs and variables of each cluster appear here, up to the rewrite."),
      [&navigator] { return inspect::boundaryOf(*navigator.graph()); });
}

TablePanel *TablePanel::transfers(Navigator &navigator) {
  return new TablePanel(navigator, tr("Transfers"), "transfers", false,
                        tr("Transfers between host and TPU appear here once host ops have been extracted."),
                        [&navigator] { return inspect::transfersOf(*navigator.graph()); });
}

TablePanel *TablePanel::history(Navigator &navigator) {
  return new TablePanel(navigator, tr("History"), "history", true,
                        tr("Select an op to see where it came from and where it went."), [&navigator] {
                          const trace::OpId op = firstOpOf(navigator.picked());
                          return op != 0 ? inspect::historyOf(*navigator.history(), op) : inspect::Table();
                        });
}

TablePanel *TablePanel::reasons(Navigator &navigator) {
  return new TablePanel(navigator, tr("Why"), "reasons", true,
                        tr("Select an op to see why it is in a cluster, on the host or on a core."),
                        [&navigator] {
                          const trace::OpId op = firstOpOf(navigator.selection());
                          return op != 0 ? inspect::reasonsFor(*navigator.history(), *navigator.graph(),
                                                               navigator.shownStep(), op)
                                         : inspect::Table();
                        });
}

} // namespace bs::views
