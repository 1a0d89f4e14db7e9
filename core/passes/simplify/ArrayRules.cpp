#include "core/analysis/Constants.h"
#include "core/analysis/shapes/Shape.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/simplify/Rewrite.h"

namespace bs::passes {
namespace {

using analysis::constantOf;
using analysis::Shape;

Shape shapeOf(Value value) {
  return Shape::of(value.getType());
}

bool reshape(const Rewrite &r) {
  if (Operation *inner = r.producer(0, "tf.Reshape"))
    return r.become("tf.Reshape", {inner->getOperand(0), r.input(1)});
  Operation *shape = r.producer(1, "tf.Shape");
  return shape != nullptr && shape->getOperand(0) == r.input(0) && r.input(0).getType() == r.type() &&
         r.replaceBy(r.input(0));
}

bool packOfOne(const Rewrite &r) {
  const Shape result = Shape::of(r.type());
  if (r.op->getNumOperands() != 1 || !shapeOf(r.input(0)).isStatic() || !result.isStatic())
    return false;
  return r.become("tf.Reshape",
                  {r.input(0), r.constant(analysis::intVector(r.rewriter.getI32Type(), result.dims))});
}

/// The shapes that are static become constants, and one that is left becomes a `tf.Shape`.
bool shapeN(const Rewrite &r) {
  if (r.op->getNumOperands() != r.op->getNumResults())
    return false;
  if (r.op->getNumOperands() == 1)
    return r.become("tf.Shape", r.input(0));
  SmallVector<Value> open;
  SmallVector<Type> openTypes;
  for (const auto [input, type] : llvm::zip(r.op->getOperands(), r.op->getResultTypes()))
    if (!shapeOf(input).isStatic()) {
      open.push_back(input);
      openTypes.push_back(type);
    }
  if (open.size() == r.op->getNumOperands())
    return false;
  Operation *rest = open.empty() ? nullptr : r.build("tf.ShapeN", openTypes, open);
  SmallVector<Value> shapes;
  unsigned next = 0;
  for (const auto [input, type] : llvm::zip(r.op->getOperands(), r.op->getResultTypes()))
    shapes.push_back(shapeOf(input).isStatic()
                         ? r.constant(analysis::intVector(getElementTypeOrSelf(type), shapeOf(input).dims))
                         : rest->getResult(next++));
  return r.replaceBy(shapes);
}

/// Whether a `tf.Tile` only repeats dimensions of size one, as broadcasting would.
bool onlyBroadcasts(Operation *tile) {
  const Shape input = shapeOf(tile->getOperand(0));
  const auto multiples = analysis::intsOf(constantOf(tile->getOperand(1)));
  return multiples && input.isStatic() &&
         llvm::equal(input.dims, *multiples,
                     [](int64_t size, int64_t times) { return size == 1 || times == 1; });
}

bool tileIntoBroadcast(const Rewrite &r) {
  const Shape result = Shape::of(r.type());
  for (unsigned index = 0; index < r.op->getNumOperands() && result.isStatic(); ++index) {
    Operation *tile = r.producer(index, "tf.Tile");
    if (tile == nullptr || !onlyBroadcasts(tile))
      continue;
    SmallVector<Value> operands(r.op->getOperands());
    operands[index] = tile->getOperand(0);
    std::optional<Shape> all = Shape::scalar();
    for (const Value operand : operands)
      all = all ? analysis::broadcastShapes(*all, shapeOf(operand)) : all;
    if (all == result) {
      r.rewriter.modifyOpInPlace(r.op, [&] { r.op->setOperands(operands); });
      return true;
    }
  }
  return false;
}

/// `concat(f(a), f(b))` is `f(concat(a, b))` for an elementwise `f`.
bool concatOfUnaryOps(const Rewrite &r) {
  const ValueRange parts = r.op->getOperands().drop_back();
  Operation *first = parts.front().getDefiningOp();
  if (first == nullptr || !tf::hasFlag(first, tf::OpFlag::CwiseUnary))
    return false;
  SmallVector<Value> operands;
  for (const Value part : parts) {
    if (part.getDefiningOp() == nullptr || part.getDefiningOp()->getName() != first->getName())
      return false;
    operands.push_back(part.getDefiningOp()->getOperand(0));
  }
  operands.push_back(r.op->getOperands().back());
  return r.become(first->getName().getStringRef(), r.value("tf.ConcatV2", r.type(), operands));
}

/// The two sides of the binary ops under a concatenation. A part without such an op has no scalar.
struct Sides {
  SmallVector<Value> tensors;
  SmallVector<Value> scalars;
};

std::optional<Sides> splitSides(ValueRange parts, OperationName name, unsigned scalarSide, int64_t axis) {
  Sides sides;
  for (const Value part : parts) {
    Operation *op = part.getDefiningOp();
    const bool matches = op != nullptr && op->getName() == name;
    sides.tensors.push_back(matches ? op->getOperand(1 - scalarSide) : part);
    sides.scalars.push_back(matches ? op->getOperand(scalarSide) : Value());
    const Shape tensor = shapeOf(sides.tensors.back());
    if (tensor.rank() != axis + 1 || tensor[axis] != 1 ||
        (matches && shapeOf(sides.scalars.back()).rank() != 0))
      return std::nullopt;
  }
  return sides;
}

/// `concat(a * x, b * y)` along a last dimension of size one is `concat(a, b) * pack(x, y)`.
bool concatOfBinaryOps(const Rewrite &r) {
  const ValueRange parts = r.op->getOperands().drop_back();
  const auto axis = analysis::intOf(constantOf(r.op->getOperands().back()));
  Operation *first = parts.front().getDefiningOp();
  if (!axis || *axis < 0 || first == nullptr || !tf::hasFlag(first, tf::OpFlag::CwiseBinary))
    return false;
  const auto others = llvm::count_if(parts, [&](Value part) {
    return part.getDefiningOp() == nullptr || part.getDefiningOp()->getName() != first->getName();
  });
  // A few parts without the op get it with a neutral operand.
  const bool hasNeutral = isOp(first, {"tf.Mul", "tf.AddV2", "tf.Sub", "tf.Div", "tf.RealDiv"});
  const Type element = getElementTypeOrSelf(r.type());
  if (others > 0 && (!hasNeutral || !element.isIntOrFloat() || 2 * others >= std::ssize(parts)))
    return false;
  for (const unsigned scalarSide : {1U, 0U}) {
    std::optional<Sides> sides = splitSides(parts, first->getName(), scalarSide, *axis);
    if (!sides || (others > 0 && scalarSide == 0))
      continue;
    const Type inner = getElementTypeOrSelf(sides->tensors.front());
    for (Value &scalar : sides->scalars)
      if (!scalar)
        scalar = r.constant(
            analysis::splatOf(RankedTensorType::get({}, inner), isOp(first, {"tf.AddV2", "tf.Sub"}) ? 0 : 1));
    sides->tensors.push_back(r.op->getOperands().back());
    std::array<Value, 2> operands;
    operands[1 - scalarSide] =
        r.value("tf.ConcatV2", cast<TensorType>(r.type()).clone(inner), sides->tensors);
    operands[scalarSide] =
        r.value("tf.Pack", RankedTensorType::get({std::ssize(parts)}, inner), sides->scalars);
    return r.become(first->getName().getStringRef(), operands);
  }
  return false;
}

/// An item of a list that is made from a tensor and only read is a row of that tensor.
bool itemOfTensor(const Rewrite &r) {
  Operation *list = r.producer(0, "tf.TensorListFromTensor");
  return list != nullptr &&
         llvm::all_of(list->getUsers(), [](Operation *user) { return isOp(user, "tf.TensorListGetItem"); }) &&
         r.become("tf.GatherV2", {list->getOperand(0), r.input(1), r.int32(0)});
}

} // namespace

void addArrayRules(RewritePatternSet &patterns) {
  addRule(patterns, "tf.Reshape", reshape);
  addRule(patterns, "tf.Pack", packOfOne);
  addRule(patterns, "tf.ShapeN", shapeN);
  for (const tf::OpInfo &info : tf::allOps())
    if (info.has(tf::OpFlag::Broadcasts))
      addRule(patterns, ("tf." + info.name).str(), tileIntoBroadcast);
  addRule(patterns, "tf.TensorListGetItem", itemOfTensor);
  addRule(patterns, "tf.ConcatV2", [](const Rewrite &r) {
    return r.op->getNumOperands() > 1 && (concatOfBinaryOps(r) || concatOfUnaryOps(r));
  });
  addRule(patterns, "tf.Bitcast", [](const Rewrite &r) {
    if (r.input(0).getType() == r.type())
      return r.replaceBy(r.input(0));
    Operation *inner = r.producer(0, "tf.Bitcast");
    return inner != nullptr && r.become("tf.Bitcast", inner->getOperand(0));
  });
  addRule(patterns, "tf.ReadVariableOp", [](const Rewrite &r) {
    Operation *cast = r.producer(0, "tf.Cast");
    return cast != nullptr && cast->hasOneUse() && r.become("tf.ReadVariableOp", cast->getOperand(0));
  });
  addRule(patterns, "tf.VarIsInitializedOp", [](const Rewrite &r) { return r.op->use_empty() && r.erase(); });
}

} // namespace bs::passes
