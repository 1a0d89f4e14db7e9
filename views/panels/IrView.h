#pragma once

#include "core/inspect/Listing.h"
#include "core/trace/Diff.h"

#include <QAbstractScrollArea>
#include <set>

namespace bs::views {

/// Lines of IR, marked by how their ops changed. It only lays out the lines that are on screen.
class IrView : public QAbstractScrollArea {
  Q_OBJECT

public:
  IrView();
  void setListing(std::shared_ptr<const inspect::Listing> listing, std::shared_ptr<const trace::Diff> diff);
  /// Marks the lines of these ops, and scrolls to the first.
  void setSelected(const std::vector<uint64_t> &ops);

  const inspect::Listing *listing() const { return m_listing.get(); }
  int currentLine() const { return m_current; }
  QRect lineRect(int line) const;
  trace::Change changeOf(int line) const { return m_diff->changeOf(m_listing->ops[line]); }

signals:
  void opChosen(bs::trace::OpId op);

protected:
  void paintEvent(QPaintEvent *event) override;
  void resizeEvent(QResizeEvent *event) override;
  void mousePressEvent(QMouseEvent *event) override;
  void keyPressEvent(QKeyEvent *event) override;

private:
  int lineCount() const { return m_listing ? static_cast<int>(m_listing->ops.size()) : 0; }
  void updateRanges();
  void showLine(int line);
  void choose(int line);

  std::shared_ptr<const inspect::Listing> m_listing;
  std::shared_ptr<const trace::Diff> m_diff;
  std::set<uint64_t> m_selected;
  int m_current = -1;
};

} // namespace bs::views
