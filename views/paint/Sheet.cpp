#include "views/paint/Sheet.h"

#include "core/io/Save.h"
#include "views/Text.h"

#include <QBuffer>
#include <QImage>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace bs::views {
namespace {

constexpr double margin = 24;
constexpr double headerHeight = 58;

class Page {
public:
  explicit Page(const Sheet &sheet) : m_sheet(sheet), m_legend(sheet.scenes, sheet.style) {
    double x = margin;
    double height = 0;
    for (const auto &[scene, part, heading] :
         {std::tuple(sheet.scenes.before.get(), sheet.beforePart, sheet.beforeHeading),
          {sheet.scenes.after.get(), sheet.afterPart, sheet.afterHeading}}) {
      if (scene == nullptr)
        continue;
      const QRectF shown = part.value_or(scene->bounds.adjusted(-8, -8, 8, 8));
      const double width =
          std::max({shown.width(), 360.0, QFontMetricsF(titleFont()).horizontalAdvance(heading)});
      m_sides.push_back({scene, shown, heading, x, width, part.has_value()});
      x += width + 2 * margin;
      height = std::max(height, shown.height());
    }
    m_legendTop = margin + headerHeight + height + margin / 2;
    size = QSizeF(x - margin, m_legendTop + m_legend.heightFor(x - 3 * margin) + margin).toSize();
  }

  void paint(QPaintDevice &device, double scale = 1) const {
    const Theme &theme = m_sheet.style.theme;
    QPainter painter(&device);
    painter.scale(scale, scale);
    painter.fillRect(QRect({}, size), theme.background);
    QFont large = titleFont();
    large.setPixelSize(17);
    painter.setFont(large);
    painter.setPen(theme.text);
    painter.drawText(
        QPointF(margin, margin + 12),
        QFontMetricsF(large).elidedText(m_sheet.title, Qt::ElideMiddle, size.width() - 2 * margin));
    for (const Side &side : m_sides) {
      painter.setFont(titleFont());
      painter.setPen(theme.faint);
      painter.drawText(QPointF(side.left, margin + 40), side.heading);
      painter.setPen(theme.outline);
      painter.drawLine(QLineF(side.left, margin + 48, side.left + side.width, margin + 48));
      painter.save();
      painter.translate(QPointF(side.left + (side.width - side.shown.width()) / 2, margin + headerHeight) -
                        side.shown.topLeft());
      if (side.isCut)
        painter.setClipRect(side.shown);
      paintScene(painter, *side.scene, m_sheet.style, side.shown);
      painter.restore();
    }
    m_legend.paint(painter, {margin, m_legendTop, size.width() - 2 * margin, 0});
  }

  QSize size;

private:
  struct Side {
    const Scene *scene;
    QRectF shown;
    QString heading;
    double left;
    double width;
    bool isCut;
  };

  const Sheet &m_sheet;
  Legend m_legend;
  std::vector<Side> m_sides;
  double m_legendTop = 0;
};

} // namespace

Result<> writeSheet(const Sheet &sheet, const QString &path) {
  const Page page(sheet);
  QBuffer bytes;
  bytes.open(QIODevice::WriteOnly);
  if (path.endsWith(".png", Qt::CaseInsensitive)) {
    constexpr double longestSide = 12000;
    const double scale = std::min(2.0, longestSide / std::max(page.size.width(), page.size.height()));
    QImage image(page.size * scale, QImage::Format_RGB32);
    page.paint(image, scale);
    // Light compression takes half the time.
    image.save(&bytes, "PNG", 70);
  } else if (path.endsWith(".pdf", Qt::CaseInsensitive)) {
    QPdfWriter writer(&bytes);
    writer.setResolution(72);
    writer.setPageLayout({QPageSize(page.size, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    page.paint(writer);
  } else {
    QSvgGenerator generator;
    generator.setOutputDevice(&bytes);
    generator.setSize(page.size);
    generator.setViewBox(QRect({}, page.size));
    generator.setResolution(96);
    generator.setTitle("BridgeScope");
    generator.setDescription({});
    page.paint(generator);
  }
  return io::writeFile(path.toStdString(), {bytes.data().constData(), static_cast<size_t>(bytes.size())});
}

QString headingOf(const trace::Run &run, size_t step) {
  return QString::number(step) + "  " +
         (step == 0 && run.step(0).name == "input" ? translated(BS_TR("core", "input"))
                                                   : fromStd(run.step(step).name));
}

} // namespace bs::views
