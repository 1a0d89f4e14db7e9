#include "app/window/Document.h"

#include "core/io/Save.h"
#include "core/passes/Stage.h"
#include "views/Await.h"
#include "views/Text.h"

#include <QDir>
#include <QFileInfo>

namespace bs::app {
namespace {

using views::fromStd;
using views::LatestJob;

views::Plan planOf(const passes::Stage &stage) {
  views::Plan plan;
  for (const passes::StepSpec &step : stage.remaining)
    plan.push_back({step});
  return plan;
}

QString messageOf(const std::vector<trace::Diagnostic> &diagnostics) {
  return diagnostics.empty() ? QString() : fromStd(diagnostics.front().toText()).trimmed().left(1500);
}

} // namespace

class Document::Command : public QUndoCommand {
public:
  Command(Document &document, std::shared_ptr<Revision> next)
      : m_document(document), m_other(std::move(next)) {}
  void undo() override { redo(); }
  void redo() override {
    m_document.switchTo(std::exchange(m_other, m_document.m_revision));
    // Only the steps that stand are kept for undo, so that old runs do not pile up.
    if (m_other->history->run().steps.size() > m_other->start->run().steps.size())
      *m_other = {m_other->start, m_other->firstPlanned, m_other->plan, m_other->isPlanCustom};
    emit m_document.edited();
  }

private:
  Document &m_document;
  std::shared_ptr<Revision> m_other;
};

Document::Document() {
  m_undo.setUndoLimit(500);
}

void Document::open(const QString &path, const io::LoadOptions &options) {
  m_devices = options.devices;
  const QFileInfo file(QDir::cleanPath(path));
  load(file.fileName(), file.absoluteFilePath(), false,
       [path, options] { return io::open(passes::createWorkspace(), path.toStdString(), options); });
}

void Document::openText(const QString &title, const QByteArray &text, bool isUnsaved, const QString &origin) {
  load(title, origin, isUnsaved, [title, text] {
    return io::load(passes::createWorkspace(), {title.toStdString(), text.toStdString()});
  });
}

void Document::showRun(const QString &title, const trace::Run &run) {
  load(title, {}, false, [run] { return io::Loaded{.run = run, .format = io::Format::Dump}; });
}

void Document::load(const QString &title, const QString &path, bool isUnsaved,
                    std::function<io::Loaded()> read) {
  emit busyChanged(true);
  emit progressed(0, 0);
  m_job.start(
      [read = std::move(read)](const LatestJob::IsCancelled &) {
        const io::Loaded loaded = read();
        const bool isRead = !loaded.run.steps.empty();
        return std::tuple(loaded, isRead ? passes::stageOf(loaded.run) : passes::Stage(),
                          isRead ? std::make_shared<const trace::History>(loaded.run) : nullptr);
      },
      [=, this](const auto &result) {
        const auto &[loaded, stage, history] = result;
        if (!history) {
          emit busyChanged(false);
          emit openFailed(messageOf(loaded.diagnostics));
          return;
        }
        m_title = title;
        m_path = path;
        m_loaded = loaded;
        m_stage = stage.name;
        m_revision = nullptr;
        m_undo.clear();
        if (isUnsaved)
          m_undo.resetClean();
        switchTo(std::make_shared<Revision>(
            Revision{history, loaded.run.steps.size(),
                     loaded.format == io::Format::Dump ? views::Plan() : planOf(stage)}));
        emit opened();
        if (isUnsaved)
          emit edited();
      });
}

void Document::switchTo(const std::shared_ptr<Revision> &revision) {
  m_earlier = m_revision ? m_revision->history : nullptr;
  m_revision = revision;

  emit changed(false);
  runRest();
}

void Document::runRest() {
  passes::Pipeline rest = views::pipelineOf(m_revision->plan);
  const auto steps = static_cast<int>(m_revision->firstPlanned + rest.size());
  rest.erase(rest.begin(), rest.begin() + static_cast<ptrdiff_t>(
                                              std::min(rest.size(), m_revision->start->run().steps.size() -
                                                                        m_revision->firstPlanned)));
  emit busyChanged(true);
  m_job.start(
      [this, start = m_revision->start->run(), known = m_revision->history, rest,
       steps](const LatestJob::IsCancelled &isCancelled) {
        const trace::Run run = passes::runPipeline(start, rest, [&](const trace::Run &soFar) {
          emit progressed(static_cast<int>(soFar.steps.size()), steps);
          return !isCancelled();
        });
        if (isCancelled())
          return std::pair(known, findings::Report());
        return std::pair(std::make_shared<const trace::History>(run, known.get()), findings::examine(run));
      },
      [this](const auto &result) {
        std::tie(m_revision->history, m_revision->report) = result;
        emit changed(true);
        emit busyChanged(false);
      });
}

void Document::cancel() {
  m_job.cancel();
  emit busyChanged(false);
}

QString Document::introduction() const {
  QString text = views::translated(io::nameOf(m_loaded.format)) + " · " + views::translated(m_stage) + ".";
  for (const Message &notice : m_loaded.notices)
    text += " " + views::translated(notice);
  return text;
}

std::vector<const char *> Document::phases() const {
  std::vector<const char *> phases(m_revision->firstPlanned, "");
  for (const passes::StepSpec &step : views::pipelineOf(m_revision->plan))
    phases.push_back(step.phase);
  return phases;
}

std::shared_ptr<const trace::History> Document::historyUpTo(size_t step) const {
  return std::make_shared<const trace::History>(history()->run().upTo(step), history().get());
}

void Document::push(Revision revision) {
  m_undo.push(new Command(*this, std::make_shared<Revision>(std::move(revision))));
}

Result<> Document::apply(const edit::Edit &edit, size_t step) {
  if (step < savedStep())
    return Failure{tr("Step %1 has been edited, and an edit before it would discard that. Undo it first.")
                       .arg(savedStep())
                       .toStdString()};
  if (step > history()->run().lastStep())
    return Failure{tr("Wait until this step has run.").toStdString()};
  const std::shared_ptr<Revision> base = m_revision;
  passes::Stage stage;
  const auto edited =
      views::awaitResultOf([&, edit, known = history()]() -> Result<std::shared_ptr<const trace::History>> {
        const Result<trace::Run> run = edit::apply(known->run(), step, edit);
        if (!run)
          return run.failure();
        stage = passes::stageOf(*run);
        return std::make_shared<const trace::History>(*run, known.get());
      });
  if (!edited)
    return edited.failure();
  if (m_revision != base)
    return Failure{tr("The file was reloaded meanwhile.").toStdString()};
  Revision next{*edited, m_revision->firstPlanned, m_revision->plan, m_revision->isPlanCustom};
  // An edit of the input can change which bridge suits it.
  if (step < next.firstPlanned && !next.isPlanCustom) {

    next.plan = planOf(stage);
    m_stage = stage.name;
  }
  next.firstPlanned = std::min(next.firstPlanned, step + 1);
  push(std::move(next));
  return {};
}

Result<> Document::setPlan(views::Plan plan) {
  const passes::Pipeline before = views::pipelineOf(m_revision->plan);
  const passes::Pipeline after = views::pipelineOf(plan);
  const size_t lastSame =
      m_revision->firstPlanned - 1 + (std::ranges::mismatch(before, after).in1 - before.begin());
  if (lastSame < savedStep())
    return Failure{tr("Step %1 has been edited, and an edit before it would discard that. Undo it first.")
                       .arg(savedStep())
                       .toStdString()};
  push({historyUpTo(std::min(lastSame, history()->run().lastStep())), m_revision->firstPlanned,
        std::move(plan), true});
  return {};
}

void Document::runOnFrom(size_t step) {
  const auto start = historyUpTo(step - (history()->run().step(step).failed && step > 0 ? 1 : 0));
  push({start, start->run().steps.size(), planOf(passes::stageOf(start->run()))});
}

size_t Document::savedStep() const {
  size_t last = 0;
  const trace::Run &start = m_revision->start->run();
  for (size_t step = 0; step < start.steps.size(); ++step)
    last = start.step(step).edited ? step : last;
  return last;
}

bool Document::canSaveInPlace() const {
  const bool isGraph = m_loaded.format == io::Format::GraphDef;
  const bool isWhole = m_loaded.format == io::Format::MlirText || m_loaded.format == io::Format::MlirBytecode
                           ? m_loaded.entries.size() < 2
                           : isGraph && m_loaded.entry == m_loaded.entries.front().name;
  const io::OutputFormat bySuffix = io::outputFormatOf(m_path.toStdString());
  return !m_path.isEmpty() && isWhole && savedStep() == 0 &&
         isGraph == (bySuffix == io::OutputFormat::GraphDef || bySuffix == io::OutputFormat::GraphDefText);
}

Result<> Document::save(const QString &path) {
  const io::OutputFormat format = io::outputFormatOf(path.toStdString());
  Result<> saved = views::awaitResultOf([&, start = m_revision->start, step = savedStep()] {
    return io::save(start->run(), step, path.toStdString(), format, {.locations = true});
  });
  if (!saved)
    return saved;
  m_path = QFileInfo(path).absoluteFilePath();
  m_title = QFileInfo(path).fileName();
  m_loaded.format = format == io::OutputFormat::GraphDef || format == io::OutputFormat::GraphDefText
                        ? io::Format::GraphDef
                        : io::Format::MlirText;
  m_loaded.entries = {{.name = m_loaded.entry}};
  m_undo.setClean();
  emit edited();
  return {};
}

} // namespace bs::app
