#include "views/panels/TableView.h"

#include "views/Text.h"

#include <QHeaderView>

namespace bs::views {

class TableView::Model : public QAbstractTableModel {
public:
  using QAbstractTableModel::QAbstractTableModel;

  void reset(inspect::Table next) {
    beginResetModel();
    table = std::move(next);
    endResetModel();
  }

  int rowCount(const QModelIndex &parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(table.rows.size());
  }
  int columnCount(const QModelIndex &parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(table.headings.size());
  }

  QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole && section < columnCount({})
               ? translated(table.headings[section])
               : QVariant();
  }

  QVariant data(const QModelIndex &index, int role) const override {
    const inspect::Table::Row &row = table.rows[index.row()];
    const QString text =
        index.column() < std::ssize(row.cells) ? translated(row.cells[index.column()]) : QString();
    if (role == Qt::FontRole && row.standsOut) {
      QFont font;
      font.setWeight(QFont::DemiBold);
      return font;
    }
    return role == Qt::DisplayRole ? text : role == Qt::ToolTipRole ? asToolTip(text) : QVariant();
  }

  inspect::Table table;
};

TableView::TableView(QString hint) : WithHint(std::move(hint)), m_model(new Model(this)) {
  setModel(m_model);
  setRootIsDecorated(false);
  setUniformRowHeights(true);
  setAlternatingRowColors(true);
  setFrameShape(NoFrame);
  header()->setResizeContentsPrecision(40);
  const auto choose = [this](const QModelIndex &index) {
    // A receiver may replace the table.
    const inspect::Table::Row row = m_model->table.rows[index.row()];
    emit rowChosen(row);
  };
  connect(this, &QTreeView::clicked, this, choose);
  connect(this, &QTreeView::activated, this, choose);
}

void TableView::setTable(inspect::Table table) {
  m_model->reset(std::move(table));
  setHeaderHidden(m_model->table.rows.empty());
  for (int column = 0; column < m_model->columnCount({}); ++column)
    setColumnWidth(column, std::max(sizeHintForColumn(column), header()->sectionSizeHint(column)) + 14);
}

} // namespace bs::views
