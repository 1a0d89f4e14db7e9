#pragma once

#include "core/findings/Findings.h"
#include "core/io/Load.h"
#include "views/LatestJob.h"
#include "views/dialogs/PipelineDialog.h"

#include <QUndoStack>

namespace bs::app {

/// A graph with its pipeline, its run and its edits. Loading and running happen in the background.
class Document : public QObject {
  Q_OBJECT

public:
  Document();

  void open(const QString &path, const io::LoadOptions &options = {});
  /// Reads the file again, for the devices that it was opened with.
  void reopen(const std::string &entry) { open(m_path, {.entry = entry, .devices = m_devices}); }
  /// For text that has no file: an example, the clipboard, or recovered edits of the file `origin`.
  void openText(const QString &title, const QByteArray &text, bool isUnsaved = false,
                const QString &origin = {});
  /// Shows a finished run, such as a comparison.
  void showRun(const QString &title, const trace::Run &run);

  bool isEmpty() const { return !m_revision; }
  bool isBusy() const { return m_job.isBusy(); }
  void cancel();

  const QString &path() const { return m_path; }
  const QString &title() const { return m_title; }
  const io::Loaded &loaded() const { return m_loaded; }
  /// What the file is and which stage it is in.
  QString introduction() const;
  const views::Plan &plan() const { return m_revision->plan; }
  std::vector<const char *> phases() const;
  const std::shared_ptr<const trace::History> &history() const { return m_revision->history; }
  const findings::Report &report() const { return m_revision->report; }
  /// The run from before the last edit; null if there was none.
  const std::shared_ptr<const trace::History> &earlierHistory() const { return m_earlier; }

  Result<> apply(const edit::Edit &edit, size_t step);
  Result<> setPlan(views::Plan plan);
  /// Goes on with our passes from a step of a dump.
  void runOnFrom(size_t step);
  QUndoStack &undoStack() { return m_undo; }

  /// The last step that was edited, or else the input. It is what saving writes.
  size_t savedStep() const;
  /// Whether saving would keep all that the file holds.
  bool canSaveInPlace() const;
  Result<> save(const QString &path);

signals:
  void opened();
  void openFailed(const QString &message);
  /// The history has changed. `isComplete` holds once all steps have run.
  void changed(bool isComplete);
  void busyChanged(bool isBusy);
  void progressed(int step, int steps);
  void edited();

private:
  /// One state of the undo stack.
  struct Revision {
    std::shared_ptr<const trace::History>
        start;               ///< The steps that stand. The rest of the plan runs after them.
    size_t firstPlanned = 1; ///< The number of the plan's first step.
    views::Plan plan = {};
    bool isPlanCustom = false;
    std::shared_ptr<const trace::History> history = start;
    findings::Report report = {};
  };
  class Command;

  void load(const QString &title, const QString &path, bool isUnsaved, std::function<io::Loaded()> read);
  std::shared_ptr<const trace::History> historyUpTo(size_t step) const;
  void push(Revision revision);
  void switchTo(const std::shared_ptr<Revision> &revision);
  void runRest();

  QString m_path;
  QString m_title;
  std::string m_devices;
  io::Loaded m_loaded;
  const char *m_stage = "";
  std::shared_ptr<Revision> m_revision;
  std::shared_ptr<const trace::History> m_earlier;
  QUndoStack m_undo;
  views::LatestJob m_job;
};

} // namespace bs::app
