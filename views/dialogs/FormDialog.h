#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace bs::views {

/// A dialog of labelled fields above OK and Cancel. It deletes itself when it closes.
class FormDialog : public QDialog {
  Q_OBJECT

public:
  FormDialog(QWidget *parent, const QString &title);

  /// A field without a label spans the dialog, and is named after it.
  template <typename Field>
  Field *add(const QString &label, const char *name, Field *field) {
    field->setObjectName(name);
    field->setAccessibleName(label.isEmpty() ? windowTitle() : label);
    if (label.isEmpty())
      m_form->addRow(field);
    else
      m_form->addRow(label, field);
    return field;
  }

  void setAcceptable(bool isAcceptable);
  /// Shows the dialog. On OK it closes, unless `apply` returns false.
  void ask(std::function<bool()> apply);

private:
  QFormLayout *m_form = new QFormLayout;
  QDialogButtonBox *m_buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace bs::views
