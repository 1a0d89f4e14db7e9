#pragma once

#include "views/Navigator.h"

#include <QLabel>
#include <QTreeWidget>

namespace bs::views {

/// The steps by phase, with what each changed, and the description of the current one.
class PassList : public QWidget {
  Q_OBJECT

public:
  explicit PassList(Navigator &navigator);
  /// The phase of each step, from BS_TR; empty where it is not known.
  void setPhases(std::vector<const char *> phases) { m_phases = std::move(phases); }
  void setHidesUnchanged(bool hides);

protected:
  void changeEvent(QEvent *event) override;

private:
  enum Column : uint8_t { Number, Name, Changes };

  void fill();
  void showStep();
  void showStops();

  Navigator &m_navigator;
  QTreeWidget *m_tree = new QTreeWidget;
  QLabel *m_description = new QLabel;
  std::vector<QTreeWidgetItem *> m_items; ///< By step.
  std::vector<const char *> m_phases;
  bool m_hidesUnchanged = false;
};

} // namespace bs::views
