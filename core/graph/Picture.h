#pragma once

// What is drawn of a step: the boxes in its open groups, their texts, and the links between them.

#include "core/graph/Changes.h"

#include <unordered_set>

namespace bs::graph {

using trace::Change;

/// What the user has chosen to see. It holds keys, and so applies to any step.
struct ViewState {
  Key root = 0; ///< The group that was entered; 0 for the whole module.
  std::map<Key, bool> isOpen = {};
  std::vector<Key> revealed = {}; ///< The groups around these are open.
  std::vector<Key> focus = {};    ///< If there are any, all else is faded or hidden.
  bool hidesUnfocused = false;
  bool showsControlEdges = true;
  bool foldsReplicas = true;
  size_t budget = 42; ///< Groups open by themselves up to this many boxes.
};

/// A constant, drawn on an op that uses it.
struct Chip {
  std::string text;
  trace::OpId op = 0;
  uint32_t input = 0;
  Change change = Change::None;
};

struct BoxPort {
  uint32_t number = 0; ///< Of the operand or result.
  Slice slice = {};
};

using BoxId = uint32_t;
constexpr BoxId noBox = ~BoxId{0};

struct Box {
  Key key = 0;
  trace::OpId op = 0;
  BoxId parent = noBox;
  Kind kind = Kind::Op;
  Role role = Role::Plain;
  bool isOpen = false;
  bool isFaded = false;
  Change change = Change::None;
  ChangeCounts inside = {};
  uint32_t copies = 1; ///< More than one is drawn as a stack.
  int cluster = none;
  int replica = none;
  int core = none;
  std::string device = {};
  std::string sharding = {};
  Message title = {};
  Message subtitle = {};
  Message badge = {};
  std::vector<Chip> chips = {};
  std::vector<BoxPort> inputs = {}; ///< Empty if the links share the whole edge of the box.
  std::vector<BoxPort> outputs = {};

  bool isGroup() const { return kind >= Kind::Root; }
};

struct Link {
  BoxId from = 0;
  BoxId to = 0;
  int output = none; ///< Indices into the boxes' ports.
  int input = none;
  bool isControl = false;
  uint32_t count = 1;
  int core = none;
  Change change = Change::None; ///< In an overlay, the side that alone has the link.
};

struct Picture {
  std::vector<Box> boxes; ///< Parents come before their children; the first is the root.
  std::vector<Link> links;
  std::shared_ptr<const StepGraph> graph;
  std::vector<BoxId> boxOfNode; ///< The box that shows each node or hides it inside.

  BoxId boxShowing(Key key) const;
};

using OpenGroups = std::unordered_set<Key>;

/// Adds to `open` the groups that fit in the budget, those with changes first, and to `closed` those that do
/// not.
void openWithinBudget(const StepGraph &graph, const Changes &changes, const ViewState &view, OpenGroups &open,
                      OpenGroups &closed);

Picture makePicture(const std::shared_ptr<const StepGraph> &graph, const trace::Diff &diff,
                    const Changes &changes, const ViewState &view, const OpenGroups &open);

/// The pictures of two steps with the same groups open. `before` may be null, and so may their diff.
struct PicturePair {
  Picture before;
  Picture after;
};
PicturePair makePictures(const std::shared_ptr<const StepGraph> &before,
                         const std::shared_ptr<const StepGraph> &after, const ViewState &view,
                         const trace::Diff *known = nullptr);

/// The later picture with the boxes and links that only the earlier one has, which come last.
Picture overlay(const Picture &before, const Picture &after);

/// Whether so little differs that both pictures read well in the places that their overlay gives them.
bool canShareLayout(const Picture &before, const Picture &after);

} // namespace bs::graph
