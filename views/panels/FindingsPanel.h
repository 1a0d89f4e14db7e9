#pragma once

#include "views/panels/Panel.h"

#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace bs::views {

/// The verdict on the graph, and each finding with its cause and fix.
class FindingsPanel : public Panel {
  Q_OBJECT

public:
  explicit FindingsPanel(Navigator &navigator);
  /// What the file is and which stage it is in.
  void setIntroduction(const QString &text);

  /// "2 replicas × 4 cores, 1 warning".
  static QString summaryOf(const findings::Report &report);

private:
  void refresh() override;
  const findings::Finding *current() const;
  void showCurrent();

  QLabel *m_summary = new QLabel;
  QTreeWidget *m_list;
  QLabel *m_fixText = new QLabel;
  QPushButton *m_fix = new QPushButton(tr("Apply Fix"));
  QString m_introduction;
  const trace::History *m_listed = nullptr;
};

} // namespace bs::views
