#pragma once

#include "views/paint/Theme.h"

#include <QAbstractItemView>
#include <QPainter>

namespace bs::views {

/// Says what would fill a widget that is empty.
inline void paintHint(QWidget *widget, const QString &hint) {
  QPainter painter(widget);
  painter.setPen(Theme::of(widget->palette()).faint);
  painter.drawText(widget->rect().adjusted(12, 4, -12, -4), Qt::AlignCenter | Qt::TextWordWrap, hint);
}

/// An item view that shows a hint while it has no rows.
template <typename View>
class WithHint : public View {
public:
  explicit WithHint(QString hint) : m_hint(std::move(hint)) {}

protected:
  void paintEvent(QPaintEvent *event) override {
    View::paintEvent(event);
    if (this->model()->rowCount() == 0)
      paintHint(this->viewport(), m_hint);
  }

private:
  QString m_hint;
};

} // namespace bs::views
