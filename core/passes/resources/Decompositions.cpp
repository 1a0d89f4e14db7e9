// The order of the operands of each step is TensorFlow's, since rounding depends on it.

#include "core/passes/resources/Decompositions.h"

#include "core/analysis/Constants.h"
#include "core/analysis/RowTable.h"
#include "core/analysis/shapes/Shape.h"
#include "core/passes/common/Attributes.h"

namespace bs::passes {
namespace {

using analysis::Shape;

void momentum(Formula &f) {
  const Term rate = f.input(2), gradient = f.input(3), decay = f.input(4);
  const Term velocity = f.read(1) * decay + gradient;
  f.write(1, velocity);
  const Term step =
      boolAttr(f.op, "use_nesterov") ? gradient * rate + velocity * (decay * rate) : velocity * rate;
  f.write(0, f.read(0) - step);
}

void kerasMomentum(Formula &f) {
  const Term rate = f.input(2), gradient = f.input(3), decay = f.input(4);
  const Term decayed = f.read(1) * decay;
  const Term scaled = gradient * rate;
  const Term velocity = decayed - scaled;
  f.write(1, velocity);
  const Term step = boolAttr(f.op, "use_nesterov") ? velocity * decay - scaled : velocity;
  f.write(0, f.read(0) + step);
}

void adagrad(Formula &f) {
  const Term gradient = f.input(f.op->getNumOperands() - 1);
  const Term sum = f.read(1) + gradient * gradient;
  const Term root = sum.apply("tf.Sqrt");
  const Term step =
      f.input(2) * gradient / (isOp(f.op, "tf.ResourceApplyAdagradV2") ? root + f.input(3) : root);
  f.write(0, f.read(0) - step);
  f.write(1, sum);
}

void adam(Formula &f) {
  const Term beta1 = f.input(6), beta2 = f.input(7), gradient = f.input(9), one = f.number(1);
  const Term rate = f.input(5) * ((one - f.input(4)).apply("tf.Sqrt") / (one - f.input(3)));
  const Term mean = beta1 * f.read(1) + (one - beta1) * gradient;
  const Term variance = beta2 * f.read(2) + (one - beta2) * gradient.apply("tf.Square");
  const Term direction = boolAttr(f.op, "use_nesterov") ? mean * beta1 + (one - beta1) * gradient : mean;
  const Term step = rate * direction / (variance.apply("tf.Sqrt") + f.input(8));
  f.write(0, f.read(0) - step);
  f.write(1, mean);
  f.write(2, variance);
}

void rmsProp(Formula &f) {
  const Term rho = f.input(4), gradient = f.input(7), one = f.number(1);
  const Term square = f.read(1) * rho + gradient.apply("tf.Square") * (one - rho);
  f.write(1, square);
  const Term velocity =
      f.input(5) * f.read(2) + f.input(3) * gradient / (square + f.input(6)).apply("tf.Sqrt");
  f.write(2, velocity);
  f.write(0, f.read(0) - velocity);
}

void centeredRmsProp(Formula &f) {
  const Term rho = f.input(5), gradient = f.input(8), one = f.number(1);
  const Term square = gradient * gradient * (one - rho) + f.read(2) * rho;
  f.write(2, square);
  const Term mean = gradient * (one - rho) + f.read(1) * rho;
  f.write(1, mean);
  const Term velocity =
      f.input(6) * f.read(3) +
      f.input(4) * gradient / (square - mean.apply("tf.Square") + f.input(7)).apply("tf.Sqrt");
  f.write(3, velocity);
  f.write(0, f.read(0) - velocity);
}

void proximalAdagrad(Formula &f) {
  const Term l1 = f.input(3), gradient = f.input(5), zero = f.number(0);
  const Term sum = f.read(1) + gradient.apply("tf.Square");
  const Term rate = f.input(2) * sum.apply("tf.Rsqrt");
  const Term moved = f.read(0) - gradient * rate;
  const Term shrunk = moved.apply("tf.Sign") * (moved.apply("tf.Abs") - rate * l1).apply("tf.Maximum", zero);
  const Term chosen =
      f.build("tf.SelectV2", shrunk.value.getType(), {l1.apply("tf.Greater", zero), shrunk, moved});
  f.write(0, chosen / f.number(1).apply("tf.Add", rate * f.input(4)));
  f.write(1, sum);
}

void ftrl(Formula &f) {
  const bool shrinks = isOp(f.op, "tf.ResourceApplyFtrlV2");
  const Term gradient = f.input(3), rate = f.input(4), l1 = f.input(5), two = f.number(2);
  const auto power = [&](Term base) { return base.apply("tf.Pow", -f.input(shrinks ? 8 : 7)); };
  const Term shrunk = gradient + two * ((shrinks ? f.input(7) : f.number(0)) * f.read(0));
  const Term sum = f.read(1) + gradient.apply("tf.Square");
  const Term change = shrunk - (power(sum) - power(f.read(1))) / rate * f.read(0);
  f.write(2, f.read(2) + change);
  const Term quadratic = power(sum) / rate + two * f.input(6);
  const Term linear = f.read(2);
  const Term clipped = f.build("tf.ClipByValue", linear.value.getType(), {linear, -l1, l1});
  f.write(0, (clipped - f.read(2)) / quadratic);
  f.write(1, sum);
}

void scatter(Formula &f) {
  const Shape indices = Shape::of(f.input(1).value.getType());
  const Type rows = (indices + Shape::of({1})).tensorOf(getElementTypeOrSelf(f.input(1).value));
  const Term expanded = f.build("tf.ExpandDims", rows, {f.input(1), f.constant(f.builder.getI32Type(), -1)});
  const Term before = f.read(0);
  f.write(0, f.build(isOp(f.op, "tf.ResourceScatterAdd") ? "tf.TensorScatterAdd" : "tf.TensorScatterUpdate",
                     before.value.getType(), {before, expanded, f.input(2)}));
}

void giveResult(Formula &f, StringRef name, std::initializer_list<Term> operands,
                ArrayRef<NamedAttribute> attrs = {}) {
  f.op->getResult(0).replaceAllUsesWith(f.build(name, f.op->getResult(0).getType(), operands, attrs).value);
}

void gather(Formula &f) {
  const int64_t batch = intAttr(f.op, "batch_dims");
  giveResult(f, "tf.GatherV2",
             {f.read(0), f.input(1), f.constant(f.builder.getI64Type(), static_cast<double>(batch))},
             named(f.builder, "batch_dims", batch));
}

/// The state of a random generator is a counter of one or two words, then a key.
void skipRandomNumbers(Formula &f) {
  constexpr int64_t threeFry = 2;
  constexpr double wordsPerNumber = 256;
  const auto algorithm = analysis::intOf(analysis::constantOf(f.op->getOperand(1)));
  const int64_t words = algorithm == threeFry ? 2 : 3;
  const ArrayRef<TensorType> held = tf::subtypesOf(f.op->getOperand(0).getType());
  if (!algorithm || held.empty() || Shape::of(held.front()) != Shape::of({words}))
    return;
  const Type word = RankedTensorType::get({}, f.builder.getI64Type());
  const Type unsignedElement = f.builder.getIntegerType(64, false);
  const auto convert = [&](Value value, Type type) { return f.build("tf.Cast", type, {Term{&f, value}}); };
  const Type unsignedWord = RankedTensorType::get({}, unsignedElement);
  const Term state = f.read(0);
  SmallVector<Value> parts =
      f.buildOp("tf.Unpack", SmallVector<Type>(words, word), state.value)->getResults();
  const Term low = convert(parts[0], unsignedWord);
  const Term sum = low + f.input(2) * f.constant(unsignedElement, wordsPerNumber);
  parts[0] = convert(sum.value, word).value;
  if (words == 3) {
    const Term carry =
        f.build("tf.SelectV2", unsignedWord,
                {sum.apply("tf.Less", low), f.constant(unsignedElement, 1), f.constant(unsignedElement, 0)});
    parts[1] = convert((convert(parts[1], unsignedWord) + carry).value, word).value;
  }
  f.write(0, {&f, f.buildOp("tf.Pack", held.front(), parts)->getResult(0)});
  giveResult(f, "tf.Pad",
             {state, f.constant(analysis::intTensor({1, 2}, f.builder.getI64Type(), {0, 3 - words}))});
}

analysis::RowTable<void (*)(Formula &)> makeTable() {
  analysis::RowTable<void (*)(Formula &)> table;
  table.add("AssignAddVariableOp", [](Formula &f) { f.write(0, f.read(0) + f.input(1)); });
  table.add("AssignSubVariableOp", [](Formula &f) { f.write(0, f.read(0) - f.input(1)); });
  table.add("ResourceApplyGradientDescent",
            [](Formula &f) { f.write(0, f.read(0) - f.input(1) * f.input(2)); });
  table.add("ResourceApplyMomentum", momentum);
  table.add("ResourceApplyKerasMomentum", kerasMomentum);
  table.add("ResourceApplyAdagrad ResourceApplyAdagradV2", adagrad);
  table.add("ResourceApplyAdam", adam);
  table.add("ResourceApplyRMSProp", rmsProp);
  table.add("ResourceApplyCenteredRMSProp", centeredRmsProp);
  table.add("ResourceApplyProximalAdagrad", proximalAdagrad);
  table.add("ResourceApplyFtrl ResourceApplyFtrlV2", ftrl);
  table.add("ResourceScatterAdd ResourceScatterUpdate", scatter);
  table.add("ResourceGather", gather);
  table.add("RngReadAndSkip", skipRandomNumbers);
  table.add("VariableShape", [](Formula &f) {
    if (!tf::subtypesOf(f.op->getOperand(0).getType()).empty())
      giveResult(f, "tf.Shape", {f.read(0)});
  });
  return table;
}

} // namespace

bool decompose(Formula &formula) {
  static const auto table = makeTable();
  const auto build = table[tf::infoOf(formula.op)];
  if (build == nullptr)
    return false;
  const bool computes = formula.op->getName().getStringRef().starts_with("tf.ResourceApply");
  if (computes &&
      (!isa<FloatType, IntegerType, ComplexType>(formula.element()) ||
       (!boolAttr(formula.op, "update_slots", true)) || boolAttr(formula.op, "multiply_linear_by_lr")))
    return false;
  build(formula);
  return !formula.built.empty();
}

} // namespace bs::passes
