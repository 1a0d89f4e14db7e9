#include "app/window/Actions.h"
#include "core/inspect/Details.h"
#include "core/passes/Stage.h"
#include "core/trace/Compare.h"
#include "views/Text.h"

#include <QFileDialog>
#include <QMenuBar>

namespace bs::app {
namespace {

class RunActions : public QObject {
  Q_DECLARE_TR_FUNCTIONS(RunActions)

public:
  RunActions(MainWindow &window, QToolBar &tools)
      : QObject(&window), m_window(window), m_navigator(window.navigator()),
        m_menu(window.menuBar()->addMenu(tr("&Run"))) {
    addStepping(tools);
    m_menu->addSeparator();
    addStops();
    m_menu->addSeparator();
    addComparisons();
    m_menu->addSeparator();
    add("runOn", tr("Run on from Here"), {}, [this] {
      m_window.document().runOnFrom(std::max(m_navigator.step(), m_window.document().savedStep()));
    });
    add("pipeline", tr("Edit &Pipeline…"), Qt::CTRL | Qt::Key_P, [this] { editPipeline(); });
    window.passList().setContextMenuPolicy(Qt::ActionsContextMenu);
    for (const char *name : {"breakpoint", "pin", "runOn", "pipeline"})
      window.passList().addAction(window.findChild<QAction *>(name));
  }

private:
  /// Two steps side by side, or else why there are none.
  using Comparison = Result<std::pair<QString, trace::Run>>;

  QAction *add(const char *name, const QString &text, const QKeySequence &shortcut,
               const std::function<void()> &run) {
    return m_window.addCommand(m_menu, name, text, shortcut, MainWindow::Graph, run);
  }
  const trace::Run &run() const { return m_navigator.history()->run(); }

  void addStepping(QToolBar &tools) {
    tools.addSeparator();
    const auto addTool = [&](const QString &sign, QAction *action) {
      action->setIconText(sign);
      action->setToolTip(plainTextOf(*action) + " (" + action->shortcut().toString(QKeySequence::NativeText) +
                         ")");
      tools.addAction(action);
      tools.widgetForAction(action)->setAccessibleName(plainTextOf(*action));
    };
    addTool("|◀",
            add("first", tr("&First Step"), Qt::CTRL | Qt::Key_Home, [this] { m_navigator.setStep(0); }));
    addTool("◀", add("back", tr("Step &Back"), Qt::Key_Left, [this] { m_navigator.stepBy(-1, true); }));
    addTool("▶", add("forward", tr("Step For&ward"), Qt::Key_Right, [this] { m_navigator.stepBy(1, true); }));
    addTool("▶|", add("last", tr("&Last Step"), Qt::CTRL | Qt::Key_End,
                      [this] { m_navigator.setStep(run().lastStep()); }));
    addTool(tr("Continue"),
            add("continue", tr("&Continue"), Qt::Key_F5, [this] { m_navigator.continueToNextHit(); }));
    add("previous", tr("Previous Step, Even if Unchanged"), Qt::SHIFT | Qt::Key_Left,
        [this] { m_navigator.stepBy(-1, false); });
    add("next", tr("Next Step, Even if Unchanged"), Qt::SHIFT | Qt::Key_Right,
        [this] { m_navigator.stepBy(1, false); });
    add("nextChange", tr("&Next Change in This Step"), Qt::Key_F8,
        [this] { m_navigator.selectNextChange(); });
  }

  void addStops() {
    add("breakpoint", tr("Toggle Breakpoint"), Qt::Key_F9, [this] {
      if (m_navigator.breakpoints.erase(m_navigator.step()) == 0)
        m_navigator.breakpoints.insert(m_navigator.step());
      emit m_navigator.stopsChanged();
    });
    m_window.addCommand(m_menu, "watch", tr("Watch Selection"), Qt::SHIFT | Qt::Key_F9, MainWindow::Selection,
                        [this] {
                          for (const trace::OpId op : m_navigator.selectedOps()) {
                            const inspect::Details details = inspect::detailsOf(*m_navigator.graph(), op);
                            m_navigator.watches.push_back(
                                {op, details.node.empty() ? details.title.inEnglish() : details.node});
                          }
                          emit m_navigator.stopsChanged();
                        });
  }

  void addComparisons() {
    add("pin", tr("Compare Other Steps with This One"), Qt::CTRL | Qt::Key_B, [this] {
      m_navigator.pinStep(m_navigator.pinnedStep() == m_navigator.step() ? std::nullopt
                                                                         : std::optional(m_navigator.step()));
    });
    const auto withEarlier = [this](bool findsFirst) {
      const auto earlier = m_window.document().earlierHistory();
      if (!earlier)
        return m_window.notify(tr("There is no earlier run yet. An edit makes one."));
      compare([earlier, now = run(), step = m_navigator.step(), findsFirst] {
        return findsFirst ? atFirstDifference(earlier->run(), now) : atStep(earlier->run(), now, step);
      });
    };
    add("compareEarlier", tr("First Difference from the Earlier Run"), Qt::CTRL | Qt::Key_D,
        [=] { withEarlier(true); });
    add("compareEarlierHere", tr("Compare This Step with the Earlier Run"), {}, [=] { withEarlier(false); });
    add("compareOurs", tr("Compare with Our Run"), {}, [this] {
      compare([theirs = run()] {
        return atFirstDifference(
            theirs, passes::runPipeline(theirs.upTo(0), passes::stageOf(theirs.upTo(0)).remaining));
      });
    });
    add("compareFile", tr("Compare This Step with a File…"), {}, [this] {
      const QString path = QFileDialog::getOpenFileName(&m_window, tr("Compare With"));
      if (!path.isEmpty())
        compare([path, ours = run(), step = m_navigator.step()]() -> Comparison {
          const io::Loaded other = io::open(ours.workspace, path.toStdString());
          if (other.run.steps.empty())
            return Failure{other.diagnostics.front().toText()};
          return titled(tr("Compared with %1").arg(QFileInfo(path).fileName()),
                        trace::pairSteps(ours, step, other.run, other.run.lastStep()));
        });
    });
  }

  static Comparison titled(const QString &title, const Result<trace::Run> &pair) {
    return pair ? Comparison({title, *pair}) : pair.failure();
  }

  static Comparison atStep(const trace::Run &earlier, const trace::Run &now, size_t step) {
    const size_t other = trace::alignSteps(now, earlier)[step].value_or(std::min(step, earlier.lastStep()));
    return titled(tr("Two runs at step %1").arg(views::headingOf(now, step)),
                  trace::pairSteps(earlier, other, now, step));
  }

  static Comparison atFirstDifference(const trace::Run &earlier, const trace::Run &now) {
    const std::optional<size_t> step = trace::firstDifference(earlier, now);
    if (!step)
      return Failure{tr("The two runs do not differ.").toStdString()};
    const size_t other = trace::alignSteps(earlier, now)[*step].value_or(
        std::min(*step - (*step > 0 ? 1 : 0), now.lastStep()));
    return titled(tr("First difference: step %1").arg(views::headingOf(earlier, *step)),
                  trace::pairSteps(earlier, *step, now, other));
  }

  void compare(const std::function<Comparison()> &work) {
    m_window.notify(tr("Comparing…"));
    m_job.start([work](const auto &) { return work(); },
                [this](const Comparison &comparison) {
                  m_window.notify(comparison ? comparison->first
                                             : views::fromStd(comparison.failure().message));
                  if (!comparison)
                    return;
                  MainWindow &other = m_window.freeWindow();
                  other.setWantedStep("1");
                  other.document().showRun(comparison->first, comparison->second);
                });
  }

  void editPipeline() {
    Document &document = m_window.document();
    auto *dialog = new views::PipelineDialog(&m_window, document.plan(), document.path());
    dialog->ask([this, dialog, &document] {
      const Result<> set = document.setPlan(dialog->plan());
      if (!set)
        m_window.notify(views::fromStd(set.failure().message));
      return static_cast<bool>(set);
    });
  }

  MainWindow &m_window;
  views::Navigator &m_navigator;
  QMenu *m_menu;
  views::LatestJob m_job;
};

} // namespace

void addRunActions(MainWindow &window, QToolBar &tools) {
  new RunActions(window, tools);
}

} // namespace bs::app
