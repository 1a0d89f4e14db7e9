#include "core/layout/Layers.h"
#include "core/layout/Workers.h"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace bs::layout {
namespace {

constexpr size_t mostItems = 2500;
constexpr double pointsPerInch = 72;

/// Graphviz knows ports only as the fields of a record, so a box is cut into equal fields.
int fieldCountOf(const Layers::Item &item) {
  return std::clamp(static_cast<int>(item.width / 24), 3, 31) | 1;
}

std::string endOf(const Layers &layers, uint32_t item, double offset, const std::vector<bool> &hasPorts) {
  if (!hasPorts[item])
    return std::to_string(item);
  const int fields = fieldCountOf(layers.items[item]);
  const int field =
      std::clamp(static_cast<int>((offset / layers.items[item].width + 0.5) * fields), 0, fields - 1);
  return std::to_string(item) + ":p" + std::to_string(field);
}

/// Only numbers go to Graphviz. The effort depends on the size, not on the clock, so results repeat.
std::string toDot(const Layers &layers) {
  std::vector<bool> hasPorts(layers.items.size());
  for (const Layers::Tie &tie : layers.ties) {
    hasPorts[tie.upper] = hasPorts[tie.upper] || std::abs(tie.upperOffset) > 4;
    hasPorts[tie.lower] = hasPorts[tie.lower] || std::abs(tie.lowerOffset) > 4;
  }
  std::ostringstream dot;
  dot.imbue(std::locale::classic());
  dot << "digraph{splines=none;nodesep=0.02;"
      << (layers.items.size() > 300 ? "mclimit=0.3;nslimit=2;" : "nslimit=12;")
      << "node[shape=box,fixedsize=true,label=\"\",height=0.1];";
  std::vector<std::string> rows(layers.rowCount);
  for (uint32_t id = 0; id < layers.items.size(); ++id) {
    const Layers::Item &item = layers.items[id];
    rows[item.row] += " " + std::to_string(id);
    dot << id << "[width=" << std::round(item.width) / pointsPerInch;
    for (int field = 0; hasPorts[id] && field < fieldCountOf(item); ++field)
      dot << (field == 0 ? ",shape=record,margin=0,fontsize=1,label=\"" : "|") << "<p" << field << ">";
    dot << (hasPorts[id] ? "\"];" : "];");
  }
  for (const std::string &row : rows)
    dot << (row.empty() ? "" : "{rank=same;" + row + "}");
  for (const Layers::Tie &tie : layers.ties)
    dot << endOf(layers, tie.upper, tie.upperOffset, hasPorts) << "->"
        << endOf(layers, tie.lower, tie.lowerOffset, hasPorts) << "[weight=" << tie.weight << "];";
  dot << "}";
  return dot.str();
}

} // namespace

bool placeWithGraphviz(Layers &layers) {
  if (layers.items.size() > mostItems || layers.ties.size() > 2 * mostItems)
    return false;
  std::istringstream answer(askWorker(toDot(layers)).value_or(""));
  answer.imbue(std::locale::classic());
  std::vector<double> places(layers.items.size());
  for (double &x : places)
    if (!(answer >> x) || std::abs(x) > 1e8)
      return false;
  for (size_t item = 0; item < places.size(); ++item)
    layers.items[item].x = places[item];
  return true;
}

} // namespace bs::layout
