#pragma once

#include <QWidget>

namespace bs::app {

/// What an empty window shows: ways to open a graph, the examples and the recent files.
class StartPage : public QWidget {
  Q_OBJECT

public:
  struct Example {
    QString file;
    QString description;
  };

  explicit StartPage(const QList<QAction *> &actions);
  static QList<Example> examples();

signals:
  void exampleChosen(const QString &file);
  void fileChosen(const QString &path);
};

} // namespace bs::app
