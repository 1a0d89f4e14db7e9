// The program behind the window, and behind --batch when that draws pictures.

#include "app/Allocator.h"
#include "app/batch/Batch.h"
#include "app/window/MainWindow.h"
#include "app/window/Preferences.h"
#include "views/Text.h"

#include <QApplication>
#include <QFileInfo>
#include <future>
#include <iostream>

namespace bs::app {
namespace {

Result<> drawStep(const Arguments &arguments, const trace::Run &run, size_t step,
                  std::optional<size_t> compared, const std::string &path) {
  const auto after = graph::buildStepGraph(run, step);
  const Result<std::vector<graph::Key>> focus = inspect::search(*after, arguments.focus);
  if (!focus)
    return focus.failure();
  graph::ViewState view{.revealed = *focus, .focus = *focus};
  // A page has more room than a window.
  view.budget = view.budget * 3 / 2;
  const views::Scenes scenes = views::buildScenes(
      graph::makePictures(compared ? graph::buildStepGraph(run, *compared) : nullptr, after, view), false);
  return views::writeSheet(
      {QFileInfo(views::fromStd(arguments.input)).fileName(),
       scenes,
       compared ? views::headingOf(run, *compared) : QString(),
       views::headingOf(run, step),
       {views::Theme::light(), views::Colouring(views::Colouring::modeNamed(arguments.colour), scenes)}},
      views::fromStd(path));
}

int runWithoutDisplay(const Arguments &arguments, char **argv) {
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qputenv("QT_QPA_PLATFORMTHEME", "");
  int count = 1;
  const QGuiApplication application(count, argv);
  Preferences::applyAtStart();
  prepareMemoryAhead();
  return std::async(std::launch::async,
                    [&] { return runBatch(arguments, std::bind_front(drawStep, arguments)); })
      .get();
}

int showWindow(const Arguments &arguments, char **argv) {
  if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
      qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
    std::cerr << "error: there is no display for the window; --batch needs none\n";
    return Failed;
  }
  int count = 1;
  const QApplication application(count, argv);
  Preferences::applyAtStart();
  auto *window = new MainWindow;
  window->setAttribute(Qt::WA_DeleteOnClose);
  window->setWantedStep(views::fromStd(arguments.step));
  if (!arguments.input.empty())
    window->document().open(views::fromStd(arguments.input),
                            {.entry = arguments.entry, .devices = arguments.devices});
  window->show();
  for (const Recovery::Orphan &orphan : Recovery::orphans())
    window->freeWindow().recover(orphan);
  return QApplication::exec();
}

} // namespace
} // namespace bs::app

int main(int argc, char **argv) {
  bs::app::tuneAllocator();
  const auto arguments = bs::app::parseArguments({argv + 1, argv + argc});
  if (!arguments) {
    std::cerr << "error: " << arguments.failure().message << '\n';
    return bs::app::WrongUsage;
  }
  return arguments->batch ? bs::app::runWithoutDisplay(*arguments, argv)
                          : bs::app::showWindow(*arguments, argv);
}
