#pragma once

#include "app/window/Document.h"

#include <QLockFile>

namespace bs::app {

/// Keeps a copy of a document's unsaved edits, as plain MLIR, so that they outlive a crash.
class Recovery : public QObject {
public:
  struct Orphan {
    QString file;
    QString origin; ///< The path of the edited file; empty if it had none.
    QByteArray text;
  };

  explicit Recovery(Document &document);
  /// The user has closed the document, and so has saved or dropped its edits.
  ~Recovery() override;

  /// The copies whose programs are no longer running.
  static std::vector<Orphan> orphans();
  /// Takes an orphan's copy over, so that it is neither lost nor offered twice.
  void adopt(const Orphan &orphan);

private:
  void write();
  void lock(const QString &file);

  Document &m_document;
  QString m_file;
  std::unique_ptr<QLockFile> m_lock;
  std::optional<views::LatestJob> m_job{std::in_place};
};

} // namespace bs::app
