#pragma once

#include "views/panels/IrView.h"
#include "views/panels/Panel.h"

namespace bs::views {

/// The IR before and after the step, linked with the selection both ways.
class IrPanel : public Panel {
  Q_OBJECT

public:
  explicit IrPanel(Navigator &navigator);

private:
  void refresh() override;
  void showSelection();

  IrView *m_before = new IrView;
  IrView *m_after = new IrView;
  std::pair<std::shared_ptr<const graph::StepGraph>, std::shared_ptr<const graph::StepGraph>> m_listed;
  LatestJob m_job;
};

} // namespace bs::views
