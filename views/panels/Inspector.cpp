#include "views/panels/Inspector.h"

#include "views/SourceEditor.h"
#include "views/Text.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace bs::views {
namespace {

using Kind = inspect::Details::Attribute::Kind;

/// The names in the first column are not for editing.
class ReadOnlyDelegate : public QStyledItemDelegate {
public:
  using QStyledItemDelegate::QStyledItemDelegate;
  QWidget *createEditor(QWidget *, const QStyleOptionViewItem &, const QModelIndex &) const override {
    return nullptr;
  }
};

std::string valueOf(const QTreeWidgetItem &item) {
  return item.text(1).toStdString();
}

} // namespace

Inspector::Inspector(Navigator &navigator) : Panel(navigator, tr("Inspector"), "inspector", true) {
  m_title->setTextFormat(Qt::PlainText);
  m_title->setWordWrap(true);
  m_title->setContentsMargins(8, 6, 8, 4);
  m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  m_tree->setColumnCount(2);
  m_tree->setHeaderHidden(true);
  m_tree->setIndentation(10);
  m_tree->setFrameShape(QFrame::NoFrame);
  m_tree->setTextElideMode(Qt::ElideMiddle);
  m_tree->setItemDelegateForColumn(0, new ReadOnlyDelegate(this));
  m_tree->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed |
                          QAbstractItemView::AnyKeyPressed);
  m_constant->setEditTriggers(QAbstractItemView::NoEditTriggers);
  m_constant->setAccessibleName(tr("Elements of the constant"));
  m_constant->horizontalHeader()->setDefaultSectionSize(62);
  m_constant->setFont(detailFont());
  m_constant->hide();
  setContent({m_title, m_tree, m_constant});
  connect(m_tree, &QTreeWidget::itemActivated, this, &Inspector::activate);
  connect(m_tree, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem *item) {
    if (const auto found = m_edits.find(item); found != m_edits.end())
      // Afterwards the panel is filled anew, which must not happen inside the tree's own signal.
      QMetaObject::invokeMethod(
          this,
          [this, edit = found->second(*item)] {
            emit m_navigator.editRequested(edit, m_navigator.shownStep());
            invalidate();
          },
          Qt::QueuedConnection);
  });
}

void Inspector::activate(QTreeWidgetItem *item) {
  if (const auto found = m_links.find(item); found != m_links.end())
    QMetaObject::invokeMethod(this, found->second, Qt::QueuedConnection);
}

QTreeWidgetItem *Inspector::addSection(const QString &title) {
  auto *section = new QTreeWidgetItem(m_tree, {title});
  section->setFlags(Qt::ItemIsEnabled);
  section->setFirstColumnSpanned(true);
  section->setForeground(0, Theme::of(palette()).faint);
  section->setBackground(0, palette().alternateBase());
  section->setExpanded(true);
  return section;
}

QTreeWidgetItem *Inspector::addRow(QTreeWidgetItem *section, const QString &name, const QString &value,
                                   EditOf editOf) {
  auto *item = new QTreeWidgetItem(section, {name, value});
  item->setToolTip(0, asToolTip(name));
  item->setToolTip(1, asToolTip(value));
  if (editOf) {
    item->setFlags(item->flags() | Qt::ItemIsEditable);
    m_edits[item] = std::move(editOf);
  }
  return item;
}

void Inspector::refresh() {
  const QSignalBlocker blocker(m_tree);
  m_tree->clear();
  m_edits.clear();
  m_links.clear();
  Navigator::Keys keys = m_navigator.selection();
  const graph::StepGraph *graph = m_navigator.graph();
  // An op that this step removed is shown as it was before.
  if (const auto &before = m_navigator.scenes().before;
      before && !m_navigator.picked().empty() && graph->find(m_navigator.picked().front()) == graph::noNode &&
      before->picture.graph->find(m_navigator.picked().front()) != graph::noNode) {
    graph = before->picture.graph.get();
    keys = m_navigator.picked();
  }
  const inspect::Details details =
      keys.empty() ? inspect::Details() : inspect::detailsOf(*graph, keys.front());
  m_title->setFont(keys.empty() ? font() : titleFont());
  m_title->setText(keys.empty() ? tr("Select a box to see its types and attributes.")
                   : keys.size() == 1
                       ? translated(details.title)
                       : tr("%1 and %2 more").arg(translated(details.title)).arg(keys.size() - 1));
  showConstant(details.constant);
  const bool isEditable = graph == m_navigator.graph();
  if (details.op != 0) {
    QTreeWidgetItem *general = m_tree->invisibleRootItem();
    addRow(general, tr("Name"), fromStd(details.node),
           isEditable ? EditOf([op = details.op](const QTreeWidgetItem &item) {
             return edit::Rename{op, valueOf(item)};
           })
                      : nullptr);
    if (!details.device.empty())
      addRow(general, tr("Device"), fromStd(details.device));
    if (!details.place.empty()) {
      QTreeWidgetItem *source = addRow(general, tr("Source"), fromStd(details.place));
      source->setForeground(1, palette().link());
      m_links[source] = [this, place = fromStd(details.place)] {
        if (const QString problem = SourceEditor::open(place); !problem.isEmpty())
          emit m_navigator.noticed(problem);
      };
    }
  }
  addValues(details, isEditable);
  addAttributes(details, isEditable && details.op != 0);
  addCounts(tr("Ops inside"), details.contents);
  addCounts(tr("Types inside"), details.endTypes);
  const bool showsOnlyCounts = details.op == 0 && !(details.contents.empty() && details.endTypes.empty());
  m_tree->setColumnWidth(0, m_tree->width() * (showsOnlyCounts ? 80 : 45) / 100);
}

void Inspector::addCounts(const QString &title, const inspect::Details::Counts &counts) {
  QTreeWidgetItem *section = counts.empty() ? nullptr : addSection(title);
  for (const auto &[name, count] : counts)
    addRow(section, fromStd(name), QString::number(count));
}

void Inspector::addValues(const inspect::Details &details, bool isEditable) {
  constexpr size_t mostRows = 200;
  QTreeWidgetItem *section = details.inputs.empty() ? nullptr : addSection(tr("Inputs"));
  for (size_t index = 0; index < std::min(details.inputs.size(), mostRows); ++index) {
    const inspect::Details::Value &input = details.inputs[index];
    m_links[addRow(section, QString::number(index) + "  " + translated(input.neighbour),
                   fromStd(input.type))] = [this, key = input.neighbourKey] { m_navigator.reveal({key}); };
  }
  section = details.outputs.empty() ? nullptr : addSection(tr("Results"));
  for (size_t index = 0; index < std::min(details.outputs.size(), mostRows); ++index)
    addRow(section, QString::number(index), fromStd(details.outputs[index].fullType),
           isEditable ? EditOf([source = details.outputs[index].source](const QTreeWidgetItem &item) {
             return edit::SetType{source, valueOf(item)};
           })
                      : nullptr);
}

void Inspector::addAttributes(const inspect::Details &details, bool isEditable) {
  QTreeWidgetItem *section = details.attributes.empty() ? nullptr : addSection(tr("Attributes"));
  for (const inspect::Details::Attribute &attribute : details.attributes) {
    const EditOf editOf = [op = details.op, name = attribute.name,
                           kind = attribute.kind](const QTreeWidgetItem &item) {
      return edit::SetAttribute{op, name,
                                kind != Kind::Flag                  ? valueOf(item)
                                : item.checkState(1) == Qt::Checked ? "true"
                                                                    : "false",
                                kind == Kind::String};
    };
    QTreeWidgetItem *row = addRow(section, fromStd(attribute.name), fromStd(attribute.text),
                                  isEditable && attribute.kind != Kind::Decoded ? editOf : nullptr);
    if (attribute.kind == Kind::Flag && isEditable) {
      row->setFlags(row->flags() & ~Qt::ItemIsEditable);
      row->setCheckState(1, attribute.text == "true" ? Qt::Checked : Qt::Unchecked);
    }
    for (const std::string &line : attribute.lines)
      addRow(row, fromStd(line), {})->setFirstColumnSpanned(true);
  }
}

/// Numbers are tinted by their size, which makes the table a heat map.
void Inspector::showConstant(const inspect::Details::Grid &grid) {
  m_constant->setVisible(grid.cells.size() > 1);
  m_constant->setRowCount(static_cast<int>(grid.rows));
  m_constant->setColumnCount(static_cast<int>(grid.columns));
  const Theme theme = Theme::of(palette());
  double largest = 0;
  for (const std::string &cell : grid.cells)
    if (const double number = fromStd(cell).toDouble(); std::isfinite(number))
      largest = std::max(largest, std::abs(number));
  for (int index = 0; index < std::ssize(grid.cells); ++index) {
    auto *item = new QTableWidgetItem(fromStd(grid.cells[index]));
    if (const double number = item->text().toDouble(); largest > 0 && std::isfinite(number))
      item->setBackground(theme.tint(theme.ofCategory(number < 0 ? 1 : 0), 0.5 * std::abs(number) / largest));
    m_constant->setItem(index / m_constant->columnCount(), index % m_constant->columnCount(), item);
  }
}

} // namespace bs::views
