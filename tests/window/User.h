#pragma once

#include "app/window/MainWindow.h"

#include <QtTest>

namespace bs::test {

/// Drives a real window with keys and clicks, and reads what it shows.
class User {
public:
  User();
  ~User();

  /// Opens a bundled example by its name, or else a path.
  void open(const QString &file);
  /// Waits until nothing runs in the background.
  void settle();
  void press(QKeyCombination keys);
  void stepTo(const std::string &pass);
  /// Sets a widget's text from the keyboard.
  void type(const char *field, const QString &text);
  void acceptDialog();
  void cancelDialog();
  /// Presses keys that ask for a file name, and gives it.
  void pressAndChoose(QKeyCombination keys, const QString &path);
  void search(const QString &query);

  /// The boxes on the right whose title is `title`.
  std::vector<graph::BoxId> boxes(const QString &title);
  const views::Scene &scene() { return *view().scene(); }
  QPoint pointOf(graph::BoxId box);
  void clickBox(const QString &title, Qt::KeyboardModifiers modifiers = {});
  void drag(QPoint from, QPoint to);
  QString selectedTitle();
  bool hasOverlaps();
  /// The window that a comparison has opened.
  std::unique_ptr<app::MainWindow> takeOtherWindow();

  /// The rows of the first table in a panel, with tabs between the cells.
  QStringList rowsOf(const char *panel);
  void clickRow(const char *panel, const QString &part);
  size_t countOps(const QString &query);
  const trace::Run &run() { return window.document().history()->run(); }
  std::string stepName() { return run().step(window.navigator().step()).name; }
  views::GraphView &view() { return window.pane().after(); }
  template <typename Widget>
  Widget *find(const char *panel) {
    return window.findChild<QWidget *>(panel)->findChild<Widget *>();
  }

  app::MainWindow window;

private:
  void activate();
};

/// Keeps settings and recovery files out of the user's folders.
void useTemporaryHome();

} // namespace bs::test
