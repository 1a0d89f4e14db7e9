#include "views/Navigator.h"

#include "core/inspect/Details.h"
#include "views/GraphCache.h"

namespace bs::views {
namespace {

bool isOpKey(graph::Key key) {
  return key <= UINT32_MAX;
}

} // namespace

void Navigator::setRun(std::shared_ptr<const trace::History> history, findings::Report report) {
  if (!m_history || m_history->run().workspace != history->run().workspace) {
    m_graphs = std::make_shared<GraphCache>();
    m_picked.clear();
  }
  m_history = std::move(history);
  m_report = std::move(report);
  const size_t last = m_history->run().lastStep();
  m_step = std::min(m_step, last);
  m_shownStep = std::min(m_shownStep, last);
  m_pinned = m_pinned > last ? std::nullopt : m_pinned;
  std::erase_if(m_picked, [&](graph::Key key) { return isOpKey(key) && !m_history->knows(key); });
  emit runChanged();
  emit stepChanged();
  rebuild();
}

void Navigator::setStep(size_t step) {
  if (!m_history || step > m_history->run().lastStep() || step == m_step)
    return;
  m_goesForwards = step > m_step;
  m_step = step;
  m_view.focus.clear();
  emit stepChanged();
  rebuild();
}

void Navigator::stepBy(int direction, bool skipsUnchanged) {
  if (!m_history)
    return;
  const trace::Run &run = m_history->run();
  size_t step = m_step + direction;
  while (skipsUnchanged && step > 0 && step < run.lastStep() && !run.step(step).changed)
    step += direction;
  setStep(step);
}

std::optional<size_t> Navigator::comparedStep() const {
  if (m_layout == Single || m_pinned == m_step ||
      (!m_pinned && (m_step == 0 || !m_history->run().step(m_step).changed)))
    return std::nullopt;
  return m_pinned.value_or(m_step - 1);
}

void Navigator::pinStep(std::optional<size_t> step) {
  m_pinned = step;
  emit stopsChanged();
  rebuild();
}

void Navigator::setLayout(Layout layout) {
  m_layout = layout;
  rebuild();
}

void Navigator::setColourMode(Colouring::Mode mode) {
  m_colourMode = mode;
  emit styleChanged();
}

PaintStyle Navigator::styleFor(const Scene &scene, const Theme &theme) const {
  PaintStyle style{theme, Colouring(m_colourMode, m_scenes)};
  const size_t step = std::min(scene.picture.graph->owner.lastStep(), m_history->run().lastStep());
  for (const graph::Key key : selectionIn(step))
    style.selected.insert(scene.picture.boxShowing(key));
  // An overlay also shows what the step removed.
  for (const graph::Key key : m_picked)
    style.selected.insert(scene.picture.boxShowing(key));
  for (const findings::Finding &finding : m_report.findings)
    if (finding.severity != trace::Severity::Note && m_history->knows(finding.op))
      for (const trace::OpId op : m_history->follow(finding.op, step))
        style.flagged.try_emplace(scene.picture.boxShowing(op), finding.severity);
  return style;
}

void Navigator::changeView(const std::function<void(graph::ViewState &)> &change) {
  change(m_view);
  rebuild();
}

void Navigator::moveBox(graph::Key key, QPointF offset) {
  m_offsets[key] += offset;
  rebuild();
}

void Navigator::resetLayout() {
  m_offsets.clear();
  m_view = {.root = m_view.root,
            .showsControlEdges = m_view.showsControlEdges,
            .foldsReplicas = m_view.foldsReplicas};
  rebuild();
}

void Navigator::enter(graph::Key group) {
  m_entered.push_back(std::exchange(m_view.root, group));
  rebuild();
}

void Navigator::goBack() {
  m_view.root = m_entered.empty() ? 0 : m_entered.back();
  m_entered.resize(m_entered.size() - (m_entered.empty() ? 0 : 1));
  rebuild();
}

Navigator::Keys Navigator::selectionIn(size_t step) const {
  Keys keys;
  for (const graph::Key key : m_picked) {
    if (!isOpKey(key))
      keys.push_back(key);
    else
      std::ranges::copy(m_history->follow(static_cast<trace::OpId>(key), step), std::back_inserter(keys));
  }
  return keys;
}

std::vector<trace::OpId> Navigator::selectedOps() const {
  std::vector<trace::OpId> ops;
  for (const graph::Key key : graph() != nullptr ? selection() : Keys())
    std::ranges::copy(inspect::opsOf(*graph(), key), std::back_inserter(ops));
  return ops;
}

void Navigator::select(Keys keys) {
  std::erase_if(keys, [&](graph::Key key) { return !m_history || (isOpKey(key) && !m_history->knows(key)); });
  m_picked = std::move(keys);
  emit selectionChanged();
}

void Navigator::reveal(Keys keys, std::optional<size_t> step) {
  setStep(step.value_or(m_step));
  select(std::move(keys));
  m_revealsPicked = true;
  rebuild();
}

void Navigator::selectNextChange() {
  if (!m_history)
    return;
  const auto &entries = m_history->changesIn(m_step).entries;
  const auto next =
      std::ranges::upper_bound(entries, m_picked.empty() ? 0 : m_picked.front(), {}, &trace::Diff::Entry::op);
  if (entries.empty())
    emit noticed(tr("This step changed nothing."));
  else
    reveal({(next != entries.end() ? next : entries.begin())->op});
}

void Navigator::continueToNextHit() {
  if (!m_history)
    return;
  const size_t last = m_history->run().lastStep();
  for (size_t step = m_step + 1; step <= last; ++step) {
    for (const inspect::Watch &watch : watches)
      if (const std::vector<trace::OpId> hits = watch.op == 0 || m_history->knows(watch.op)
                                                    ? inspect::hitsOf(watch, *m_history, step)
                                                    : std::vector<trace::OpId>();
          !hits.empty()) {
        emit noticed(tr("A watch stopped at step %1.").arg(step));
        return reveal({hits.begin(), hits.end()}, step);
      }
    if (breakpoints.contains(step))
      return setStep(step);
  }
  setStep(last);
}

void Navigator::rebuild() {
  constexpr size_t mostRevealed = 8;
  constexpr size_t smallGraph = 80;
  constexpr double roomForBudget = 900'000;
  if (!m_history)
    return;
  if (m_revealsPicked) {
    m_view.revealed = selectionIn(m_step);
    m_view.revealed.insert(m_view.revealed.end(), m_picked.begin(), m_picked.end());
    m_view.revealed.resize(std::min(m_view.revealed.size(), mostRevealed));
    std::erase_if(m_view.isOpen, [](const auto &entry) { return !entry.second; });
  }
  m_job.start(
      [history = m_history, graphs = m_graphs, step = m_step, compared = comparedStep(), view = m_view,
       isOverlay = m_layout == Overlay, offsets = m_offsets, room = m_room,
       forwards = m_goesForwards](const LatestJob::IsCancelled &) {
        const GraphCache::Graph before =
            compared ? graphs->request(history->run(), *compared) : GraphCache::Graph();
        const GraphCache::Graph pending = graphs->request(history->run(), step);
        graphs->prepare(history->run(), step, forwards);
        const auto &after = pending.get();
        graph::ViewState fitted = view;
        // A small graph opens whole, and a large one only as far as the window has room.
        if (after->nodes.size() > smallGraph)
          fitted.budget = static_cast<size_t>(
              static_cast<double>(view.budget) *
              std::clamp(room / roomForBudget / (compared && !isOverlay ? 2 : 1), 0.33, 1.0));
        return buildScenes(graph::makePictures(compared ? before.get() : nullptr, after, fitted,
                                               compared == step - 1 ? &history->changesIn(step) : nullptr),
                           isOverlay, offsets);
      },
      [this](const Scenes &scenes) {
        m_scenes = scenes;
        m_shownStep = m_step;
        emit scenesChanged();
        if (std::exchange(m_revealsPicked, false))
          emit scrollRequested();
      });
}

} // namespace bs::views
