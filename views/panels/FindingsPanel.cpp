#include "views/panels/FindingsPanel.h"

#include "views/Text.h"
#include "views/panels/WithHint.h"

#include <QHBoxLayout>

namespace bs::views {

using trace::Severity;

FindingsPanel::FindingsPanel(Navigator &navigator)
    : Panel(navigator, tr("Findings"), "findings", false),
      m_list(new WithHint<QTreeWidget>(
          tr("What would stop the graph on a TPU, or slow it down, is listed here."))) {
  for (QLabel *label : {m_summary, m_fixText}) {
    label->setWordWrap(true);
    label->setTextFormat(Qt::RichText);
    label->setContentsMargins(8, 3, 8, 3);
  }
  m_summary->setObjectName("summary");
  m_list->setColumnCount(3);
  m_list->setHeaderHidden(true);
  m_list->setRootIsDecorated(false);
  m_list->setUniformRowHeights(true);
  m_list->setFrameShape(QFrame::NoFrame);
  auto *footer = new QWidget;
  auto *row = new QHBoxLayout(footer);
  row->setContentsMargins(0, 0, 6, 0);
  row->addWidget(m_fixText, 1);
  row->addWidget(m_fix);
  setContent({m_summary, m_list, footer});
  showCurrent();

  connect(&navigator, &Navigator::runChanged, this, [this] {
    m_listed = nullptr;
    m_list->clear();
  });
  const auto goToCurrent = [this] {
    if (const findings::Finding *finding = current()) {
      Navigator::Keys keys = {finding->op};
      keys.insert(keys.end(), finding->related.begin(), finding->related.end());
      m_navigator.reveal(keys, finding->step);
    }
  };
  connect(m_list, &QTreeWidget::currentItemChanged, this, &FindingsPanel::showCurrent);
  connect(m_list, &QTreeWidget::itemClicked, this, goToCurrent);
  connect(m_list, &QTreeWidget::itemActivated, this, goToCurrent);
  connect(m_fix, &QPushButton::clicked, this, [this] {
    const findings::Finding finding = *current();
    emit m_navigator.editRequested(*finding.edit, finding.step);
  });
}

void FindingsPanel::setIntroduction(const QString &text) {
  m_introduction = text;
}

QString FindingsPanel::summaryOf(const findings::Report &report) {
  QStringList parts;
  if (report.clusters.size() > 1)
    parts << tr("Clusters: %1").arg(report.clusters.size());
  if (!report.clusters.empty())
    parts << tr("Replicas × cores: %1 × %2")
                 .arg(report.clusters.front().replicas)
                 .arg(report.clusters.front().coresPerReplica);
  if (report.hostOps != 0)
    parts << tr("Host ops: %1").arg(report.hostOps);
  if (report.count(Severity::Error) != 0)
    parts << tr("Errors: %1").arg(report.count(Severity::Error));
  if (report.count(Severity::Warning) != 0)
    parts << tr("Warnings: %1").arg(report.count(Severity::Warning));
  return parts.join(" · ");
}

const findings::Finding *FindingsPanel::current() const {
  const int row = m_list->indexOfTopLevelItem(m_list->currentItem());
  return row >= 0 && row < std::ssize(m_navigator.report().findings) ? &m_navigator.report().findings[row]
                                                                     : nullptr;
}

void FindingsPanel::refresh() {
  if (std::exchange(m_listed, m_navigator.history().get()) == m_navigator.history().get())
    return;
  const findings::Report &report = m_navigator.report();
  const Theme theme = Theme::of(palette());
  const QString verdict =
      report.isComplete ? translated(report.verdict()) : tr("The checks have not finished.");
  m_summary->setText(QString("<b>%1</b> %2<br><span style='color:%3'>%4</span>")
                         .arg(verdict.toHtmlEscaped(), summaryOf(report), theme.faint.name(),
                              m_introduction.toHtmlEscaped()));
  m_list->clear();
  const QStringList severities = {tr("Note"), tr("Warning"), tr("Error")};
  for (const findings::Finding &finding : report.findings) {
    const QString &severity = severities[static_cast<int>(finding.severity)];
    auto *item = new QTreeWidgetItem(
        m_list, {"● " + (finding.isPrediction ? tr("%1 (predicted)").arg(severity) : severity),
                 fromStd(finding.node), translated(finding.cause)});
    item->setForeground(0, theme.ofSeverity(finding.severity));
    item->setToolTip(1, asToolTip(fromStd(finding.node + "\n" + finding.place)));
    item->setToolTip(2, asToolTip(item->text(2)));
  }
  for (const int column : {0, 1}) {
    m_list->resizeColumnToContents(column);
    m_list->setColumnWidth(column, std::min(m_list->columnWidth(column) + 12, 240));
  }
  showCurrent();
}

void FindingsPanel::showCurrent() {
  const findings::Finding *finding = current();
  m_fix->parentWidget()->setVisible(finding != nullptr);
  m_fix->setEnabled(finding != nullptr && finding->edit);
  if (finding != nullptr)
    m_fixText->setText(translated(finding->cause).toHtmlEscaped() + " <b>" +
                       translated(finding->fix).toHtmlEscaped() + "</b>");
}

} // namespace bs::views
