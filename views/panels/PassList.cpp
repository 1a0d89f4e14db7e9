#include "views/panels/PassList.h"

#include "core/passes/Pipeline.h"
#include "views/Text.h"
#include "views/paint/Sheet.h"
#include "views/panels/CountsDelegate.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace bs::views {

PassList::PassList(Navigator &navigator) : m_navigator(navigator) {
  setWindowTitle(tr("Passes"));
  setObjectName("passes");
  m_tree->setAccessibleName(tr("Passes"));
  setFocusProxy(m_tree);
  m_tree->setColumnCount(3);
  m_tree->setHeaderHidden(true);
  m_tree->setIndentation(0);
  m_tree->setFrameShape(QFrame::NoFrame);
  m_tree->setUniformRowHeights(true);
  m_tree->setItemDelegateForColumn(Name, new CountsDelegate(this));
  m_tree->hideColumn(Changes);
  m_tree->header()->setStretchLastSection(false);
  m_tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
  m_tree->header()->setSectionResizeMode(Name, QHeaderView::Stretch);
  m_description->setObjectName("description");
  m_description->setWordWrap(true);
  m_description->setTextFormat(Qt::RichText);
  m_description->setAlignment(Qt::AlignTop);
  m_description->setContentsMargins(8, 4, 8, 6);
  m_description->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  m_description->setMinimumHeight(8 * fontMetrics().lineSpacing());
  auto *column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addWidget(m_tree, 1);
  column->addWidget(m_description);

  connect(&navigator, &Navigator::runChanged, this, &PassList::fill);
  connect(&navigator, &Navigator::stepChanged, this, &PassList::showStep);
  connect(&navigator, &Navigator::stopsChanged, this, &PassList::showStops);
  connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem *item) {
    if (const auto found = std::ranges::find(m_items, item); found != m_items.end())
      m_navigator.setStep(found - m_items.begin());
  });
}

void PassList::setHidesUnchanged(bool hides) {
  m_hidesUnchanged = hides;
  fill();
}

void PassList::changeEvent(QEvent *event) {
  if (event->type() == QEvent::PaletteChange)
    fill();
}

void PassList::fill() {
  if (!m_navigator.history())
    return;
  const QSignalBlocker blocker(m_tree);
  const Theme theme = Theme::of(palette());
  const trace::Run &run = m_navigator.history()->run();
  m_tree->clear();
  m_items.clear();
  QString phase;
  for (size_t index = 0; index < run.steps.size(); ++index) {
    const trace::Step &step = run.step(index);
    if (const QString own = index < m_phases.size() ? translated(m_phases[index]) : QString();
        !own.isEmpty() && std::exchange(phase, own) != own) {
      auto *heading = new QTreeWidgetItem(m_tree, {" " + phase});
      heading->setFlags(Qt::ItemIsEnabled);
      heading->setFirstColumnSpanned(true);
      heading->setFont(Number, titleFont());
      heading->setBackground(Number, palette().window());
    }
    const trace::Diff &diff = m_navigator.history()->changesIn(index);
    const QString changes = step.failed  ? tr("failed")
                            : index == 0 ? QString()
                                         : textOfCounts(diff.added, diff.removed, diff.changed);
    QString name = headingOf(run, index).section("  ", 1);
    auto *item = m_items.emplace_back(new QTreeWidgetItem(
        m_tree, {"", name.remove(0, name.startsWith("tf-") ? 3 : 0), (step.edited ? "✎ " : "") + changes}));
    item->setToolTip(Name, asToolTip(fromStd(step.name)));
    item->setTextAlignment(Number, Qt::AlignRight | Qt::AlignVCenter);

    item->setForeground(Name, step.failed                  ? theme.ofSeverity(trace::Severity::Error)
                              : step.changed || index == 0 ? theme.text
                                                           : theme.link);
    item->setForeground(Changes, step.failed ? theme.ofSeverity(trace::Severity::Error) : theme.faint);
    item->setHidden(m_hidesUnchanged && index > 0 && !step.changed && !step.failed);
  }
  showStops();
  showStep();
}

void PassList::showStops() {
  const Theme theme = Theme::of(palette());
  for (size_t step = 0; step < m_items.size(); ++step) {
    const bool stops = m_navigator.breakpoints.contains(step);
    m_items[step]->setText(Number, QString(stops ? "● " : "") +
                                       (m_navigator.pinnedStep() == step ? "◧ " : "") +
                                       QString::number(step));
    m_items[step]->setForeground(Number, stops ? theme.ofSeverity(trace::Severity::Error) : theme.faint);
  }
}

void PassList::showStep() {
  const size_t index = m_navigator.step();
  const trace::Step &step = m_navigator.history()->run().step(index);
  const QSignalBlocker blocker(m_tree);
  m_tree->setCurrentItem(m_items[index]);
  const passes::PassSummary *pass = passes::findPassSummary(step.name);
  QString text = pass != nullptr ? translated(pass->description)
                 : index == 0
                     ? tr("The graph as it was read. Press the right arrow key to step through the passes.")
                     : QString();
  if (step.failed && !step.diagnostics.empty())
    text = fromStd(step.diagnostics.back().remark.text).left(300);
  m_description->setText(QString("<b>%1</b> · %2<br>%3")
                             .arg(fromStd(step.name).toHtmlEscaped(),
                                  tr("%1 ms").arg(step.seconds * 1000, 0, 'f', 1), text.toHtmlEscaped()));
}

} // namespace bs::views
