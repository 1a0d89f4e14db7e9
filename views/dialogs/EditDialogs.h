#pragma once

#include "views/Navigator.h"

#include <QWidget>

namespace bs::views {

/// The dialogs behind the edits that need more than a selection.
class EditDialogs {
  Q_DECLARE_TR_FUNCTIONS(EditDialogs)

public:
  /// Makes an edit to the shown step, or says why not.
  using Apply = std::function<Result<>(const edit::Edit &)>;

  EditDialogs(QWidget *window, Navigator &navigator, Apply apply)
      : m_window(window), m_navigator(navigator), m_apply(std::move(apply)) {}

  void addOp() const;
  void connectOps() const;
  void rename() const;
  void addAttribute() const;
  void setReplication() const;
  void chooseTpu() const;
  void setSharding() const;
  void editText() const;

private:
  /// Shows a dialog that stays open, with the reason, if its edit is refused.
  void ask(class FormDialog *dialog, const std::function<edit::Edit()> &edit) const;
  trace::OpId selectedOp() const;

  QWidget *m_window;
  Navigator &m_navigator;
  Apply m_apply;
};

} // namespace bs::views
