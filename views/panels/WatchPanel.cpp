#include "views/panels/WatchPanel.h"

#include "views/Text.h"

#include <QHeaderView>

namespace bs::views {
namespace {

constexpr std::array aspects = {trace::Created, trace::Removed, trace::Attributes, trace::Types,
                                trace::Device};
constexpr int removeColumn = aspects.size() + 1;

} // namespace

WatchPanel::WatchPanel(Navigator &navigator) : Panel(navigator, tr("Watches"), "watches", false) {
  m_query->setPlaceholderText(tr("Type a search to watch, such as op:Split, and press Enter. Continue (F5) "
                                 "stops where a match changes."));
  m_list->setHeaderLabels(
      {tr("Watch"), tr("Created"), tr("Removed"), tr("Attribute"), tr("Type"), tr("Device"), ""});
  m_list->setRootIsDecorated(false);
  m_list->setFrameShape(QFrame::NoFrame);
  m_list->setColumnWidth(0, 220);
  setContent({m_query, m_list});
  connect(&navigator, &Navigator::stopsChanged, this, &WatchPanel::invalidate, Qt::QueuedConnection);
  connect(m_query, &QLineEdit::returnPressed, this, [this] {
    if (!m_query->text().isEmpty())
      m_navigator.watches.push_back({.query = m_query->text().toStdString()});
    m_query->clear();
    emit m_navigator.stopsChanged();
  });
  connect(m_list, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem *item, int column) {
    m_navigator.watches[m_list->indexOfTopLevelItem(item)].aspects ^= aspects[column - 1];
  });
  const auto remove = [this](QTreeWidgetItem *item, int column) {
    const int row = m_list->indexOfTopLevelItem(item);
    if (column != removeColumn || row >= std::ssize(m_navigator.watches))
      return;
    m_navigator.watches.erase(m_navigator.watches.begin() + row);
    emit m_navigator.stopsChanged();
  };
  connect(m_list, &QTreeWidget::itemClicked, this, remove);
  connect(m_list, &QTreeWidget::itemActivated, this, remove);
}

void WatchPanel::refresh() {
  const QSignalBlocker blocker(m_list);
  m_list->clear();
  for (const inspect::Watch &watch : m_navigator.watches) {
    auto *item = new QTreeWidgetItem(m_list, {fromStd(watch.query)});
    for (int index = 0; index < std::ssize(aspects); ++index)
      item->setCheckState(index + 1, (watch.aspects & aspects[index]) != 0 ? Qt::Checked : Qt::Unchecked);
    item->setText(removeColumn, tr("Remove"));
    item->setForeground(removeColumn, palette().link());
  }
}

} // namespace bs::views
