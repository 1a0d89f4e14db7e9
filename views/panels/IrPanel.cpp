#include "views/panels/IrPanel.h"

namespace bs::views {

IrPanel::IrPanel(Navigator &navigator) : Panel(navigator, tr("IR"), "ir", true) {
  m_before->setAccessibleName(tr("IR before the step"));
  m_after->setAccessibleName(tr("IR after the step"));
  m_after->setObjectName("irAfter");
  setContent({m_before, m_after}, Qt::Horizontal);
  for (IrView *view : {m_before, m_after})
    connect(view, &IrView::opChosen, this, [this](trace::OpId op) { m_navigator.reveal({op}); });
}

void IrPanel::refresh() {
  const Scenes &scenes = m_navigator.scenes();
  const std::pair graphs(scenes.before ? scenes.before->picture.graph : nullptr, scenes.after->picture.graph);
  if (std::exchange(m_listed, graphs) == graphs)
    return showSelection();
  const auto print = [](const std::shared_ptr<const graph::StepGraph> &graph) {
    return graph ? std::make_shared<const inspect::Listing>(
                       inspect::listingOf(graph->owner, graph->owner.lastStep()))
                 : nullptr;
  };
  m_job.start(
      [graphs, print](const LatestJob::IsCancelled &) {
        const auto diff = std::make_shared<const trace::Diff>(
            graphs.first ? trace::diff(*graphs.first->index, *graphs.second->index) : trace::Diff());
        return std::tuple(print(graphs.first), print(graphs.second), diff);
      },
      [this](const auto &result) {
        const auto &[before, after, diff] = result;
        m_before->setVisible(before != nullptr);
        m_before->setListing(before, diff);
        m_after->setListing(after, diff);
        showSelection();
      });
}

void IrPanel::showSelection() {
  m_after->setSelected(m_navigator.selection());
  if (const std::optional<size_t> compared = m_navigator.comparedStep())
    m_before->setSelected(m_navigator.selectionIn(*compared));
}

} // namespace bs::views
