#include "core/graph/Picture.h"

#include <set>

namespace bs::graph {
namespace {

std::unordered_map<Key, BoxId> boxesByKey(const Picture &picture) {
  std::unordered_map<Key, BoxId> boxes;
  for (BoxId id = 0; id < picture.boxes.size(); ++id)
    boxes[picture.boxes[id].key] = id;
  return boxes;
}

bool encloses(const Picture &picture, BoxId outer, BoxId box) {
  while (box != noBox && box != outer)
    box = picture.boxes[box].parent;
  return box != noBox;
}

/// For each box of `before`, the box of `all` that stands for it, which may be a new ghost.
std::vector<BoxId> addGhosts(const Picture &before, Picture &all) {
  const std::unordered_map<Key, BoxId> known = boxesByKey(all);
  std::vector<BoxId> places = {0};
  for (BoxId id = 1; id < before.boxes.size(); ++id) {
    const Box &box = before.boxes[id];
    const BoxId parent = places[box.parent];
    const NodeId survivor = all.graph->find(box.key);
    if (const auto same = known.find(box.key); same != known.end()) {
      places.push_back(same->second);
    } else if (survivor != noNode || parent == noBox || !all.boxes[parent].isOpen) {
      places.push_back(survivor != noNode ? all.boxOfNode[survivor] : parent);
    } else if (box.op == 0 && box.isOpen && box.change != Change::Removed) {
      places.push_back(parent);
    } else {
      places.push_back(all.boxes.size());
      all.boxes.push_back(box);
      all.boxes.back().parent = parent;
      all.boxes.back().change = Change::Removed;
    }
  }
  // A frame whose ops all live on elsewhere has nothing left to frame.
  std::vector<bool> hasChildren(all.boxes.size());
  for (BoxId id = 1; id < all.boxes.size(); ++id)
    hasChildren[all.boxes[id].parent] = true;
  for (BoxId id = 1; id < all.boxes.size(); ++id)
    all.boxes[id].isOpen = all.boxes[id].isOpen && hasChildren[id];
  return places;
}

} // namespace

Picture overlay(const Picture &before, const Picture &after) {
  Picture all = after;
  const std::vector<BoxId> places = addGhosts(before, all);
  std::set<std::tuple<BoxId, BoxId, bool>> oldLinks;
  std::set<std::tuple<BoxId, BoxId, bool>> newLinks;
  for (const Link &link : after.links)
    newLinks.emplace(link.from, link.to, link.isControl);
  for (Link link : before.links) {
    const Key fromKey = before.boxes[link.from].key;
    const Key toKey = before.boxes[link.to].key;
    link.from = places[link.from];
    link.to = places[link.to];
    if (link.from == noBox || link.to == noBox || encloses(all, link.from, link.to) ||
        encloses(all, link.to, link.from))
      continue;
    oldLinks.emplace(link.from, link.to, link.isControl);
    if (newLinks.contains({link.from, link.to, link.isControl}))
      continue;
    const auto keptPort = [](int port, const std::vector<BoxPort> &ports, bool isSameBox) {
      return isSameBox && port < std::ssize(ports) ? port : none;
    };
    link.output = keptPort(link.output, all.boxes[link.from].outputs, all.boxes[link.from].key == fromKey);
    link.input = keptPort(link.input, all.boxes[link.to].inputs, all.boxes[link.to].key == toKey);
    link.change = Change::Removed;
    all.links.push_back(link);
  }
  for (Link &link : all.links)
    if (!oldLinks.contains({link.from, link.to, link.isControl}))
      link.change = Change::Added;
  return all;
}

bool canShareLayout(const Picture &before, const Picture &after) {
  const std::unordered_map<Key, BoxId> known = boxesByKey(after);
  size_t shared = 0;
  for (const Box &box : before.boxes) {
    const auto same = known.find(box.key);
    if (same == known.end()) {
      if (box.isOpen || after.graph->find(box.key) != noNode)
        return false;
      continue;
    }
    const Box &now = after.boxes[same->second];
    if (now.isOpen != box.isOpen || (box.parent == noBox) != (now.parent == noBox) ||
        (box.parent != noBox && before.boxes[box.parent].key != after.boxes[now.parent].key))
      return false;
    ++shared;
  }
  return 3 * shared >= 2 * (before.boxes.size() + after.boxes.size() - shared);
}

} // namespace bs::graph
