#include "views/panels/Panel.h"

#include <QBoxLayout>

namespace bs::views {

Panel::Panel(Navigator &navigator, const QString &title, const char *name, bool followsSelection)
    : m_navigator(navigator) {
  setWindowTitle(title);
  setAccessibleName(title);
  setObjectName(name);
  connect(&navigator, &Navigator::scenesChanged, this, &Panel::invalidate);
  if (followsSelection)
    connect(&navigator, &Navigator::selectionChanged, this, &Panel::invalidate);
}

void Panel::invalidate() {
  m_isStale = !m_isShown || m_navigator.graph() == nullptr;
  if (!m_isStale)
    refresh();
}

void Panel::setShown(bool isShown) {
  m_isShown = isShown;
  if (m_isStale)
    invalidate();
}

void Panel::setContent(std::initializer_list<QWidget *> widgets, Qt::Orientation orientation) {
  auto *box =
      new QBoxLayout(orientation == Qt::Vertical ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, this);
  box->setContentsMargins({});
  box->setSpacing(2);
  for (QWidget *widget : widgets) {
    box->addWidget(widget);
    if (focusProxy() == nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0)
      setFocusProxy(widget);
    if (widget->accessibleName().isEmpty())
      widget->setAccessibleName(windowTitle());
  }
}

} // namespace bs::views
