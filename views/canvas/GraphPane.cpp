#include "views/canvas/GraphPane.h"

#include "core/graph/BoxText.h"
#include "views/Text.h"

#include <QGridLayout>

namespace bs::views {

class GraphPane::LegendBar : public QWidget {
public:
  explicit LegendBar(Navigator &navigator) : m_navigator(navigator) {}

  void refresh() {
    const Scenes &scenes = m_navigator.scenes();
    m_legend = Legend(scenes, {Theme::of(palette()), Colouring(m_navigator.colourMode(), scenes)});
    setAccessibleDescription(m_legend.labels().join(", "));
    setFixedHeight(static_cast<int>(m_legend.heightFor(width() - 16)) + 6);
    update();
  }

protected:
  bool event(QEvent *event) override {
    if (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange)
      refresh();
    return QWidget::event(event);
  }

  void paintEvent(QPaintEvent *) override {
    QPainter painter(this);
    m_legend.paint(painter, QRectF(rect()).adjusted(8, 3, -8, 0));
  }

private:
  Navigator &m_navigator;
  Legend m_legend;
};

GraphPane::GraphPane(Navigator &navigator, QWidget *parent)
    : QWidget(parent), m_navigator(navigator), m_before(new GraphView(navigator, false)),
      m_after(new GraphView(navigator, true)), m_legend(new LegendBar(navigator)) {
  m_before->setObjectName("before");
  m_after->setObjectName("after");
  m_breadcrumb->setObjectName("breadcrumb");
  m_legend->setObjectName("legend");
  m_before->setAccessibleName(tr("Graph before the step"));
  m_after->setAccessibleName(tr("Graph after the step"));
  m_legend->setAccessibleName(tr("Legend"));
  m_breadcrumb->setAccessibleName(tr("The groups that you have entered"));
  m_breadcrumb->setTextFormat(Qt::RichText);
  m_breadcrumb->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
  for (QLabel *label : {m_breadcrumb, m_beforeHeading, m_afterHeading}) {
    label->setContentsMargins(8, 4, 8, 4);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  }
  for (QLabel *heading : {m_beforeHeading, m_afterHeading}) {
    heading->setTextFormat(Qt::PlainText);
    heading->setFont(titleFont());
  }
  auto *grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->setHorizontalSpacing(3);
  grid->setVerticalSpacing(0);
  grid->addWidget(m_breadcrumb, 0, 0, 1, 2);
  grid->addWidget(m_beforeHeading, 1, 0);
  grid->addWidget(m_afterHeading, 1, 1);
  grid->addWidget(m_before, 2, 0);
  grid->addWidget(m_after, 2, 1);
  grid->addWidget(m_legend, 3, 0, 1, 2);
  grid->setRowStretch(2, 1);
  setFocusProxy(m_after);

  linkCameras(m_before, m_after);
  linkCameras(m_after, m_before);
  connect(&navigator, &Navigator::scenesChanged, this, &GraphPane::showScenes);
  connect(&navigator, &Navigator::styleChanged, m_legend, &LegendBar::refresh);
  connect(&navigator, &Navigator::scrollRequested, m_before, &GraphView::scrollToSelection);
  connect(&navigator, &Navigator::scrollRequested, m_after, &GraphView::scrollToSelection);
  connect(m_breadcrumb, &QLabel::linkActivated, this,
          [this](const QString &key) { m_navigator.enter(key.toULongLong()); });
}

void GraphPane::linkCameras(GraphView *leader, GraphView *follower) {
  connect(leader, &GraphView::cameraMoved, follower, [this, leader, follower](QPointF shift, double factor) {
    if (m_navigator.scenes().shareLayout)
      follower->setCamera(leader->centre(), leader->zoom());
    else
      follower->setCamera(follower->centre() + shift / follower->zoom(), follower->zoom() * factor);
  });
}

void GraphPane::showScenes() {
  const Scenes &scenes = m_navigator.scenes();
  const trace::Run &run = m_navigator.history()->run();
  const size_t step = m_navigator.shownStep();
  const std::optional<size_t> compared = m_navigator.comparedStep();
  m_beforeHeading->setText(compared ? tr("Before: %1").arg(headingOf(run, *compared)) : QString());
  m_afterHeading->setText(scenes.before ? tr("After: %1").arg(headingOf(run, step))
                          : compared    ? headingOf(run, *compared) + "  →  " + headingOf(run, step)
                                        : headingOf(run, step));
  if (run.step(step).failed)
    m_afterHeading->setText(tr("Failed: %1").arg(headingOf(run, step)));
  else if (!compared && step != 0 && !run.step(step).changed)
    m_afterHeading->setText(tr("%1 changed nothing").arg(headingOf(run, step)));
  m_before->setVisible(scenes.before != nullptr);
  m_beforeHeading->setVisible(scenes.before != nullptr);
  showBreadcrumb();
  m_legend->refresh();
  auto *grid = static_cast<QGridLayout *>(layout());
  grid->setColumnStretch(0, scenes.before ? 1 : 0);
  grid->setColumnStretch(1, 1);
  grid->activate();
  // The side in which the user has opened a group keeps its place, and the other follows.
  const bool beforeLeads = m_before->hasFocus() && !m_before->followsScene() && scenes.before;
  m_before->setScene(scenes.before);
  m_after->setScene(scenes.after);
  if (beforeLeads)
    m_after->lookLike(*m_before);
  else if (!m_after->followsScene())
    m_before->lookLike(*m_after);
}

void GraphPane::showBreadcrumb() {
  const graph::StepGraph &graph = *m_navigator.graph();
  QStringList links;
  for (graph::NodeId node = graph.find(m_navigator.view().root); node != graph::noNode;
       node = graph.nodes[node].parent)
    links.prepend(QString("<a href='%1'>%2</a>")
                      .arg(node == graph::StepGraph::root ? 0 : graph.nodes[node].key)
                      .arg(translated(graph::titleOf(graph, node)).toHtmlEscaped()));
  m_breadcrumb->setText(links.join(" › "));
  m_breadcrumb->setVisible(links.size() > 1);
}

void GraphPane::fit() {
  m_before->fit(false);
  m_after->fit(false);
}

Sheet GraphPane::sheet(const QString &title, bool onlyVisible) const {
  const Scenes &scenes = m_navigator.scenes();
  Sheet sheet{title,
              scenes,
              m_beforeHeading->text(),
              m_afterHeading->text(),
              {Theme::of(palette()), Colouring(m_navigator.colourMode(), scenes)}};
  if (onlyVisible) {
    sheet.beforePart = m_before->visibleRect();
    sheet.afterPart = m_after->visibleRect();
  }
  return sheet;
}

} // namespace bs::views
