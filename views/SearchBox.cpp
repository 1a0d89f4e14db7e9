#include "views/SearchBox.h"

#include "views/Text.h"

namespace bs::views {

SearchBox::SearchBox(Navigator &navigator) : m_navigator(navigator) {
  setObjectName("search");
  setAccessibleName(tr("Search"));
  setPlaceholderText(tr("Search, or paste an error"));
  setToolTip(tr("Each word is a regular expression for a name or an op. The prefixes name:, op:, attr:, "
                "type: and device: say where to look."));
  setClearButtonEnabled(true);
  connect(this, &QLineEdit::textChanged, this, [this] {
    m_next = 0;
    search(false);
  });
  connect(this, &QLineEdit::returnPressed, this, [this] { search(true); });
}

void SearchBox::search(bool goesToNext) {
  if (m_navigator.graph() == nullptr)
    return;
  m_job.start(
      [graph = m_navigator.scenes().after->picture.graph, query = text().toStdString()](
          const LatestJob::IsCancelled &) { return inspect::search(*graph, query); },
      [this, goesToNext](const Result<Navigator::Keys> &found) {
        if (!found) {
          emit m_navigator.noticed(fromStd(found.failure().message));
          return;
        }
        if (found->empty()) {
          emit m_navigator.noticed(text().isEmpty() ? QString() : tr("Nothing in this step matches."));
        } else if (goesToNext || found->size() == 1) {
          const size_t index = m_next++ % found->size();
          m_navigator.reveal({(*found)[index]});
          emit m_navigator.noticed(tr("Match %1 of %2").arg(index + 1).arg(found->size()));
        } else {
          emit m_navigator.noticed(tr("%1 matches. Press Enter to go through them.").arg(found->size()));
        }
        if (!found->empty() || !m_navigator.view().focus.empty())
          m_navigator.changeView([&](graph::ViewState &view) { view.focus = *found; });
      });
}

} // namespace bs::views
