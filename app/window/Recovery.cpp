#include "app/window/Recovery.h"

#include "core/io/Save.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>
#include <QUuid>

namespace bs::app {
namespace {

constexpr QByteArrayView header = "// Unsaved edits of: ";

QDir folder() {
  return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery";
}

} // namespace

Recovery::Recovery(Document &document) : m_document(document) {
  connect(&document, &Document::edited, this, &Recovery::write, Qt::QueuedConnection);
  connect(&document, &Document::opened, this, &Recovery::write, Qt::QueuedConnection);
}

Recovery::~Recovery() {
  m_job.reset();
  if (!m_file.isEmpty())
    QFile::remove(m_file);
}

void Recovery::lock(const QString &file) {
  m_file = file;
  m_lock = std::make_unique<QLockFile>(file + ".lock");
  m_lock->tryLock();
}

void Recovery::adopt(const Orphan &orphan) {
  lock(orphan.file);
}

void Recovery::write() {
  const bool isClean = m_document.undoStack().isClean();
  if (m_file.isEmpty() && isClean)
    return;
  if (m_file.isEmpty() && folder().mkpath("."))
    lock(folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".mlir"));
  const std::string firstLine =
      (header.toByteArray() + QUrl::toPercentEncoding(m_document.path(), "/") + '\n').toStdString();
  m_job->start(
      [isClean, firstLine, file = m_file, run = m_document.history()->run(),
       step = m_document.savedStep()](const views::LatestJob::IsCancelled &) {
        return isClean ? QFile::remove(file)
                       : static_cast<bool>(io::writeFile(
                             file.toStdString(), firstLine + io::toMlirText(run, step, {.locations = true})));
      },
      [](bool) {});
}

std::vector<Recovery::Orphan> Recovery::orphans() {
  std::vector<Orphan> found;
  for (const QFileInfo &info : folder().entryInfoList({"*.mlir"}, QDir::Files, QDir::Time)) {
    QLockFile owner(info.filePath() + ".lock");
    owner.setStaleLockTime(0);
    QFile file(info.filePath());
    if (!owner.tryLock() || !file.open(QIODevice::ReadOnly))
      continue;
    const QString origin = QUrl::fromPercentEncoding(file.readLine().mid(header.size()).trimmed());
    found.push_back({info.filePath(), origin, file.readAll()});
  }
  return found;
}

} // namespace bs::app
