#pragma once

#include "views/Navigator.h"

#include <QLineEdit>

namespace bs::views {

/// Finds ops as the user types. Enter goes to the next match.
class SearchBox : public QLineEdit {
  Q_OBJECT

public:
  explicit SearchBox(Navigator &navigator);

private:
  void search(bool goesToNext);

  Navigator &m_navigator;
  size_t m_next = 0;
  LatestJob m_job;
};

} // namespace bs::views
