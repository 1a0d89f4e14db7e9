#include "core/layout/Layers.h"

#include <algorithm>
#include <span>
#include <utility>

namespace bs::layout {
namespace {

using Row = std::vector<uint32_t>;

std::vector<Row> rowsOf(const Layers &layers) {
  std::vector<Row> rows(layers.rowCount);
  for (uint32_t item = 0; item < layers.items.size(); ++item)
    rows[layers.items[item].row].push_back(item);
  return rows;
}

/// Neighbours that would overlap merge into a run, which stands at the mean of its members' wishes.
void separate(Layers &layers, const Row &row) {
  struct Run {
    size_t count;
    double width;
    double sumOfLefts;

    double left() const { return sumOfLefts / static_cast<double>(count); }
  };
  std::vector<Run> runs;
  for (const uint32_t item : row) {
    Run run{1, layers.items[item].width, layers.items[item].x - layers.items[item].width / 2};
    while (!runs.empty() && runs.back().left() + runs.back().width > run.left()) {
      const Run before = runs.back();
      runs.pop_back();
      run = {before.count + run.count, before.width + run.width,
             before.sumOfLefts + run.sumOfLefts - static_cast<double>(run.count) * before.width};
    }
    runs.push_back(run);
  }
  auto next = row.begin();
  for (const Run &run : runs)
    for (double left = run.left();
         const uint32_t item :
         std::span(std::exchange(next, next + static_cast<ptrdiff_t>(run.count)), run.count)) {
      layers.items[item].x = left + layers.items[item].width / 2;
      left += layers.items[item].width;
    }
}

void sortByPlace(const Layers &layers, Row &row) {
  std::ranges::stable_sort(row, {}, [&](uint32_t item) { return layers.items[item].x; });
}

} // namespace

void removeOverlaps(Layers &layers) {
  for (Row &row : rowsOf(layers)) {
    sortByPlace(layers, row);
    separate(layers, row);
  }
}

void placePlainly(Layers &layers, size_t fixedCount) {
  constexpr int sweeps = 6;
  std::vector<Row> rows = rowsOf(layers);
  for (const Row &row : rows)
    separate(layers, row);
  std::vector<std::vector<std::pair<uint32_t, double>>> wishes(layers.items.size());
  for (const Layers::Tie &tie : layers.ties) {
    wishes[tie.lower].emplace_back(tie.upper, tie.upperOffset - tie.lowerOffset);
    wishes[tie.upper].emplace_back(tie.lower, tie.lowerOffset - tie.upperOffset);
  }
  for (int sweep = 0; sweep < sweeps; ++sweep) {
    for (Row &row : rows) {
      if (row.empty() || row.front() < fixedCount)
        continue;
      for (const uint32_t item : row) {
        double sum = 0;
        for (const auto &[other, offset] : wishes[item])
          sum += layers.items[other].x + offset;
        if (!wishes[item].empty())
          layers.items[item].x = sum / static_cast<double>(wishes[item].size());
      }
      sortByPlace(layers, row);
      separate(layers, row);
    }
    std::ranges::reverse(rows);
  }
}

} // namespace bs::layout
