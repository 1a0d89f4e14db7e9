#pragma once

#include "core/passes/Pipeline.h"
#include "views/dialogs/FormDialog.h"

#include <QLineEdit>
#include <QListWidget>

namespace bs::views {

struct PlannedStep {
  passes::StepSpec spec;
  bool isOn = true;
};
using Plan = std::vector<PlannedStep>;

/// The steps that are switched on.
passes::Pipeline pipelineOf(const Plan &plan);

/// Switches passes off, reorders them and sets their options.
class PipelineDialog : public FormDialog {
  Q_OBJECT

public:
  PipelineDialog(QWidget *parent, Plan plan, QString file);
  Plan plan() const;
  QString commandLine() const;

private:
  PlannedStep &current() { return m_plan[m_list->currentItem()->data(Qt::UserRole).toInt()]; }
  void moveCurrent(int offset);

  Plan m_plan;
  QString m_file;
  QListWidget *m_list;
};

} // namespace bs::views
