#include "views/paint/Theme.h"

#include <QFontInfo>
#include <QGuiApplication>
#include <array>

namespace bs::views {
namespace {

QFont pictureFont(int pixels, QFont::Weight weight) {
  QFont font(QFontInfo(QGuiApplication::font()).family());
  font.setPixelSize(pixels);
  font.setWeight(weight);
  // Text must keep its width at every zoom.
  font.setHintingPreference(QFont::PreferNoHinting);
  return font;
}

} // namespace

Theme Theme::light() {
  return {false,
          QColor(0xF7F8FA),
          QColor(0xFFFFFF),
          QColor(0xB4BBC6),
          QColor(0x8791A0),
          QColor(0x1C2330),
          QColor(0x5E6878),
          QColor(0x2563EB)};
}

Theme Theme::dark() {
  return {true,
          QColor(0x171A20),
          QColor(0x252A33),
          QColor(0x4E5766),
          QColor(0x7D8898),
          QColor(0xE6E9EF),
          QColor(0xA0A9B8),
          QColor(0x6EA3FF)};
}

QColor Theme::ofChange(trace::Change change) const {
  switch (change) {
  case trace::Change::Added:
    return isDark ? 0x3DD6A3 : 0x00875F;
  case trace::Change::Removed:
    return isDark ? 0xFF8066 : 0xCC3D14;
  case trace::Change::Changed:
    return isDark ? 0xF2C14E : 0xB57A00;
  case trace::Change::Moved:
    return isDark ? 0xC39BF5 : 0x8250C4;
  default:
    return outline;
  }
}

QColor Theme::ofSeverity(trace::Severity severity) const {
  return severity == trace::Severity::Note
             ? accent
             : ofChange(severity == trace::Severity::Error ? trace::Change::Removed : trace::Change::Changed);
}

QColor Theme::ofCategory(int number) const {
  constexpr std::array<QRgb, 8> colours = {0x0072B2, 0xE69F00, 0xCC79A7, 0x009E73,
                                           0x56B4E9, 0xD55E00, 0xA39A12, 0x7B68C8};
  const QColor colour = colours[static_cast<size_t>(number) % colours.size()];
  return isDark ? colour.lighter(125) : colour;
}

QColor Theme::ofPart(graph::Kind kind, graph::Role role) const {
  using graph::Kind;
  using graph::Role;
  if (kind == Kind::Cluster || kind == Kind::MarkedCluster || kind == Kind::Program ||
      role == Role::Execute || role == Role::Compile)
    return isDark ? 0x6EA3FF : 0x2F6FD6;
  if (kind == Kind::Replicate || kind == Kind::Replica || role == Role::Replication)
    return isDark ? 0xD49BE0 : 0x9A4FB0;
  if (role == Role::Split || role == Role::Concat || role == Role::Sharding)
    return isDark ? 0x4FCBD6 : 0x0E8A96;
  if (role == Role::Host)
    return isDark ? 0xD6A87A : 0x9A6A3A;
  return {};
}

QColor Theme::tint(const QColor &colour, double strength) const {
  const auto mix = [&](float base, float other) {
    return static_cast<float>(base + (other - base) * strength * (isDark ? 1.25 : 1));
  };
  return QColor::fromRgbF(mix(surface.redF(), colour.redF()), mix(surface.greenF(), colour.greenF()),
                          mix(surface.blueF(), colour.blueF()));
}

QPalette Theme::palette() const {
  const QColor window = isDark ? 0x1F232B : 0xEEF0F4;
  QPalette palette(isDark ? surface : QColor(0xF6F7F9), window);
  palette.setColor(QPalette::Base, isDark ? QColor(0x1A1E25) : surface);
  palette.setColor(QPalette::AlternateBase, isDark ? window : background);
  palette.setColor(QPalette::Highlight, tint(accent, 0.25));
  palette.setColor(QPalette::Link, accent);
  palette.setColor(QPalette::PlaceholderText, faint);
  palette.setColor(QPalette::ToolTipBase, surface);
  for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText,
                          QPalette::HighlightedText, QPalette::ToolTipText}) {
    palette.setColor(role, text);
    palette.setColor(QPalette::Disabled, role, outline);
  }
  return palette;
}

QFont titleFont() {
  static const QFont font = pictureFont(13, QFont::DemiBold);
  return font;
}

QFont detailFont() {
  static const QFont font = pictureFont(11, QFont::Normal);
  return font;
}

QString textOfCounts(size_t added, size_t removed, size_t changed) {
  QStringList parts;
  for (const auto &[count, change] : {std::pair(added, trace::Change::Added),
                                      {removed, trace::Change::Removed},
                                      {changed, trace::Change::Changed}})
    if (count != 0)
      parts << signOf(change) + (count < 1000 ? QString::number(count) : QString::number(count / 1000) + "k");
  return parts.join(' ');
}

QString signOf(trace::Change change) {
  return QStringList{"", "+", "−", "~", "→"}[static_cast<int>(change)];
}

} // namespace bs::views
