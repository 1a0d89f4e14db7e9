#pragma once

#include "views/paint/Theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace bs::views {

/// Paints the next, hidden column at the end of a name's cell, so that a name has all the room that is left.
class CountsDelegate : public QStyledItemDelegate {
public:
  using QStyledItemDelegate::QStyledItemDelegate;

  void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override {
    constexpr int margin = 4;
    const QModelIndex changes = index.siblingAtColumn(index.column() + 1);
    const QString counts = changes.data().toString();
    QStyleOptionViewItem name = option;
    initStyleOption(&name, index);
    const int room = option.rect.width() - QFontMetrics(detailFont()).horizontalAdvance(counts) - 4 * margin;
    name.text = name.fontMetrics.elidedText(name.text, Qt::ElideMiddle, room);
    option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &name, painter, option.widget);
    painter->save();
    painter->setFont(detailFont());
    painter->setPen(changes.data(Qt::ForegroundRole).value<QBrush>().color());
    painter->drawText(option.rect.adjusted(0, 0, -margin, 0), Qt::AlignRight | Qt::AlignVCenter, counts);
    painter->restore();
  }
};

} // namespace bs::views
