// Drawing less of the links does not change what is seen.

#include "views/paint/LinkPainter.h"

#include <QTest>
#include <random>

using namespace bs;
using namespace bs::views;

namespace {

constexpr QRect whole(0, 0, 400, 400);

Scene sceneOf(const std::vector<QPainterPath> &paths) {
  Scene scene;
  scene.picture.boxes.resize(3);
  scene.picture.links.assign(paths.size(), {.from = 1, .to = 2});
  scene.paths = paths;
  return scene;
}

QImage painted(const Scene &scene, const QRect &visible = whole, const PaintStyle &style = {Theme::light()}) {
  QImage image(whole.size(), QImage::Format_RGB32);
  image.fill(Qt::white);
  QPainter painter(&image);
  painter.setRenderHint(QPainter::Antialiasing);
  paintLinks(painter, scene, style, visible, true);
  painter.end();
  return image.copy(visible);
}

} // namespace

class LinkPainterTest : public QObject {
  Q_OBJECT

private slots:
  void drawsABundleAsOneLink() {
    const QPainterPath curve = curveBetween({40, 20}, {300, 380});
    const QImage single = painted(sceneOf({curve}));
    QVERIFY(single != painted(sceneOf({})));
    QCOMPARE(painted(sceneOf(std::vector(20, curve))), single);
  }

  void drawsASelectedLinkOverItsBundle() {
    Scene scene = sceneOf(std::vector(3, curveBetween({200.5, 20}, {200.5, 380})));
    scene.picture.links[1].from = 0;
    const PaintStyle style{.theme = Theme::light(), .selected = {0}};
    QCOMPARE(painted(scene, whole, style).pixelColor(200, 200).rgb(), style.theme.accent.rgb());
  }

  void drawsAPartAsItIsInTheWhole() {
    for (unsigned seed = 0; seed < 50; ++seed) {
      std::mt19937 random(seed);
      const auto upTo = [&](int most) { return std::uniform_int_distribution(0, most)(random); };
      std::vector<QPainterPath> paths;
      paths.reserve(10);
      for (int link = 0; link < 10; ++link)
        paths.push_back(curveBetween(QPoint{upTo(400), upTo(190)}, QPoint{upTo(400), 400 - upTo(190)}));
      const Scene scene = sceneOf(paths);
      const QRect part{upTo(300), upTo(300), 100, 100};
      QCOMPARE(painted(scene, part), painted(scene).copy(part));
    }
  }
};

QTEST_MAIN(LinkPainterTest)
#include "LinkPainterTest.moc"
