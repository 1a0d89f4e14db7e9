#include "views/dialogs/FormDialog.h"

#include <QPushButton>

namespace bs::views {

FormDialog::FormDialog(QWidget *parent, const QString &title) : QDialog(parent) {
  setWindowTitle(title);
  setAttribute(Qt::WA_DeleteOnClose);
  setMinimumWidth(380);
  auto *column = new QVBoxLayout(this);
  column->addLayout(m_form, 1);
  column->addWidget(m_buttons);
  connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormDialog::setAcceptable(bool isAcceptable) {
  m_buttons->button(QDialogButtonBox::Ok)->setEnabled(isAcceptable);
}

void FormDialog::ask(std::function<bool()> apply) {
  connect(m_buttons, &QDialogButtonBox::accepted, this, [this, apply = std::move(apply)] {
    if (apply())
      accept();
  });
  open();
  if (QLayoutItem *first = m_form->itemAt(0, QFormLayout::FieldRole))
    first->widget()->setFocus();
}

} // namespace bs::views
