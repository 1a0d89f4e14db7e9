#pragma once

#include "core/edit/Edit.h"
#include "core/findings/Findings.h"
#include "core/inspect/Search.h"
#include "views/LatestJob.h"
#include "views/paint/ScenePainter.h"

#include <QObject>

namespace bs::views {

class GraphCache;

/// Where the user is in a run: the step, what it is compared with, the selection and the open groups.
/// All views follow it.
class Navigator : public QObject {
  Q_OBJECT

public:
  enum Layout : uint8_t { SideBySide, Overlay, Single };
  using Keys = std::vector<graph::Key>;

  using QObject::QObject;

  void setRun(std::shared_ptr<const trace::History> history, findings::Report report);
  const std::shared_ptr<const trace::History> &history() const { return m_history; }
  const findings::Report &report() const { return m_report; }

  size_t step() const { return m_step; }
  void setStep(size_t step);
  /// The next or previous step, or the next or previous one that changed something.
  void stepBy(int direction, bool skipsUnchanged);
  /// The step on the left: the pinned one, or else the one before if that differs.
  std::optional<size_t> comparedStep() const;
  std::optional<size_t> pinnedStep() const { return m_pinned; }
  void pinStep(std::optional<size_t> step);
  Layout layout() const { return m_layout; }
  void setLayout(Layout layout);
  Colouring::Mode colourMode() const { return m_colourMode; }
  void setColourMode(Colouring::Mode mode);

  const Scenes &scenes() const { return m_scenes; }
  /// The graph that is shown for the step; null until there is one.
  const graph::StepGraph *graph() const {
    return m_scenes.after ? m_scenes.after->picture.graph.get() : nullptr;
  }
  size_t shownStep() const { return m_shownStep; }
  bool isBusy() const { return m_job.isBusy(); }
  PaintStyle styleFor(const Scene &scene, const Theme &theme) const;

  const graph::ViewState &view() const { return m_view; }
  void changeView(const std::function<void(graph::ViewState &)> &change);
  /// The area for pictures, in pixels. It applies from the next picture on.
  void setRoom(double room) { m_room = room; }
  void moveBox(graph::Key key, QPointF offset);
  void resetLayout();
  /// Shows only a group. 0 is the whole module.
  void enter(graph::Key group);
  void goBack();

  /// What stands for the selected nodes in a step.
  Keys selectionIn(size_t step) const;
  Keys selection() const { return selectionIn(m_shownStep); }
  const Keys &picked() const { return m_picked; }
  /// The ops in the selection, with those in selected groups that are not ops themselves.
  std::vector<trace::OpId> selectedOps() const;
  void select(Keys keys);
  /// Selects the nodes, opens the groups around them and scrolls to them.
  void reveal(Keys keys, std::optional<size_t> step = {});
  void selectNextChange();

  std::set<size_t> breakpoints;
  std::vector<inspect::Watch> watches;
  /// Goes to the next step with a breakpoint or a watch that is set off, or else to the last.
  void continueToNextHit();

signals:
  void runChanged();
  void stepChanged();
  void scenesChanged();
  void selectionChanged();
  void styleChanged();
  void scrollRequested();
  void stopsChanged();
  void editRequested(const bs::edit::Edit &edit, size_t step);
  void noticed(const QString &text);

private:
  void rebuild();

  std::shared_ptr<const trace::History> m_history;
  findings::Report m_report;
  size_t m_step = 0;
  size_t m_shownStep = 0;
  std::optional<size_t> m_pinned;
  Layout m_layout = SideBySide;
  Colouring::Mode m_colourMode = Colouring::Change;
  graph::ViewState m_view;
  Offsets m_offsets;
  double m_room = 0;
  Keys m_entered;
  Keys m_picked;
  bool m_revealsPicked = false;
  Scenes m_scenes;
  bool m_goesForwards = true;
  std::shared_ptr<GraphCache> m_graphs; ///< Only the job's thread uses it.
  LatestJob m_job;
};

} // namespace bs::views
