#pragma once

#include "views/panels/Panel.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace bs::views {

/// The watches that Continue stops at, and the kinds of change that set each off.
class WatchPanel : public Panel {
  Q_OBJECT

public:
  explicit WatchPanel(Navigator &navigator);

private:
  void refresh() override;

  QLineEdit *m_query = new QLineEdit;
  QTreeWidget *m_list = new QTreeWidget;
};

} // namespace bs::views
