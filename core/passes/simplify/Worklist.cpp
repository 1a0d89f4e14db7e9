#include "core/passes/simplify/Worklist.h"

namespace bs::passes {
namespace {

/// Visiting an op with thousands of values after each change near it would take quadratic time.
bool isWide(Operation *op) {
  constexpr unsigned mostValues = 64;
  return op->getNumOperands() + op->getNumResults() > mostValues;
}

/// Whether `value` has at most one user besides `leaving`. It may then be dead, or fit a rule.
bool isLeftWithOneUser(Value value, Operation *leaving) {
  const Operation *other = nullptr;
  return llvm::all_of(value.getUsers(), [&](Operation *user) {
    other = other == nullptr && user != leaving ? user : other;
    return user == leaving || user == other;
  });
}

} // namespace

void Worklist::list(Operation *op) {
  if (places)
    add(op, listed);
  else
    listed.push_back(op);
}

Operation *Worklist::next() {
  Operation *op = nullptr;
  while (op == nullptr) {
    std::vector<Operation *> &stack = urgent.empty() ? wide : urgent;
    if (urgent.empty() && visited < listed.size()) {
      op = listed[visited++];
    } else if (stack.empty()) {
      return nullptr;
    } else {
      op = stack.back();
      stack.pop_back();
    }
  }
  return op;
}

void Worklist::notifyOperationErased(Operation *op) {
  for (const Value operand : op->getOperands())
    if (operand && operand.getDefiningOp() != nullptr && isLeftWithOneUser(operand, op))
      revisit(operand.getDefiningOp());
  index();
  if (const auto found = places->find(op); found != places->end() && isWaiting(op, found->second))
    (*found->second.list)[found->second.position] = nullptr;
}

/// The ops around a changed op may have become simpler too.
void Worklist::revisit(Operation *op) {
  if (!root->isProperAncestor(op))
    return;
  index();
  for (; op != root; op = op->getParentOp())
    add(op, !hasBegun ? listed : isWide(op) ? wide : urgent);
}

void Worklist::add(Operation *op, std::vector<Operation *> &to) {
  if (Place &place = (*places)[op]; !isWaiting(op, place)) {
    place = {&to, to.size()};
    to.push_back(op);
  }
}

bool Worklist::isWaiting(Operation *op, Place place) const {
  return place.list != nullptr && place.position < place.list->size() &&
         (*place.list)[place.position] == op && (place.list != &listed || place.position >= visited);
}

void Worklist::index() {
  if (places)
    return;
  places.emplace(listed.size() - visited);
  for (size_t position = visited; position < listed.size(); ++position)
    places->try_emplace(listed[position], Place{&listed, position});
}

} // namespace bs::passes
