#pragma once

#include "core/inspect/Details.h"
#include "views/panels/Panel.h"

#include <QLabel>
#include <QTableWidget>
#include <QTreeWidget>

namespace bs::views {

/// The selected node's name, types and attributes, most of which can be edited in place.
class Inspector : public Panel {
  Q_OBJECT

public:
  explicit Inspector(Navigator &navigator);

private:
  using EditOf = std::function<edit::Edit(const QTreeWidgetItem &)>;

  void refresh() override;
  QTreeWidgetItem *addSection(const QString &title);
  QTreeWidgetItem *addRow(QTreeWidgetItem *section, const QString &name, const QString &value,
                          EditOf editOf = {});
  void addCounts(const QString &title, const inspect::Details::Counts &counts);
  void addValues(const inspect::Details &details, bool isEditable);
  void addAttributes(const inspect::Details &details, bool isEditable);
  void showConstant(const inspect::Details::Grid &grid);
  void activate(QTreeWidgetItem *item);

  QLabel *m_title = new QLabel;
  QTreeWidget *m_tree = new QTreeWidget;
  QTableWidget *m_constant = new QTableWidget;
  std::map<const QTreeWidgetItem *, EditOf> m_edits;
  std::map<const QTreeWidgetItem *, std::function<void()>> m_links;
};

} // namespace bs::views
