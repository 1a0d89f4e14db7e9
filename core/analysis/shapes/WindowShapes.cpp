// Shape rules of the ops that slide a window over an image, or resample one.

#include "core/analysis/shapes/ShapeQuery.h"

namespace bs::analysis {
namespace {

/// A window over the spatial axes of an input. The lists have one entry for each axis of the input.
class Window {
public:
  Window(ShapeQuery &q, int64_t rank, StringRef dilationsName = "dilations")
      : q(q), input(q.input(0, rank)), channel(q.text("data_format").starts_with("NC") ? 1 : rank - 1),
        strides(q.intsAttr("strides")), dilations(q.intsAttr(dilationsName)) {}

  /// The axis of the input that is spatial axis `index`.
  int64_t spatialAxis(int64_t index) const { return index + (channel == 1 ? 2 : 1); }

  /// The input after a window with these sizes, one for each spatial axis, has slid over it.
  Shape slide(const Shape &sizes) const {
    Shape output = input;
    for (int64_t index = 0; index < input.rank() - 2; ++index)
      output.dims[spatialAxis(index)] = positions(spatialAxis(index), sizes[index]);
    return output;
  }

  int64_t positions(int64_t axis, int64_t size) const {
    const int64_t stride = Shape(strides)[axis];
    if (!q.require(stride > 0))
      return unknownDim;
    const StringRef padding = q.text("padding");
    if (padding == "SAME")
      return divideDims(addDims(input[axis], stride - 1), stride);
    int64_t length = input[axis];
    if (padding == "EXPLICIT") {
      const Shape margins(q.intsAttr("explicit_paddings"));
      length = addDims(length, addDims(margins[2 * axis], margins[2 * axis + 1]));
    }
    const int64_t reach = multiplyDims(addDims(size, -1), dilations.empty() ? 1 : Shape(dilations)[axis]);
    const int64_t room = addDims(addDims(length, -1), multiplyDims(-1, reach));
    q.require(!isKnown(room) || room >= 0);
    return divideDims(addDims(room, stride), stride);
  }

  ShapeQuery &q;
  const Shape input;
  const int64_t channel;
  Ints strides;
  const Ints dilations;
};

void convolve(ShapeQuery &q, int64_t rank) {
  const Window window(q, rank);
  const Shape filter = q.input(1, rank);
  q.divide(window.input[window.channel], filter[-2]);
  Shape output = window.slide(filter).with(window.channel, filter[-1]);
  // TensorFlow leaves a size open if the filter's is, even where the padding settles it.
  for (int64_t index = 0; index < rank - 2; ++index)
    if (!isKnown(filter[index]))
      output = output.with(window.spatialAxis(index), unknownDim);
  q.set(output);
}

void convolveEachChannel(ShapeQuery &q) {
  const Window window(q, 4);
  const Shape filter = q.input(1, 4);
  const int64_t channels = q.merge(window.input[window.channel], filter[2]);
  q.set(window.slide(filter).with(window.channel, multiplyDims(channels, filter[3])));
}

void convolutionInputGradient(ShapeQuery &q) {
  const Shape given = q.spelled(0);
  const Shape gradient = q.input(2, 4);
  const bool channelsFirst = q.text("data_format") == "NCHW";
  const int64_t channel = channelsFirst ? 1 : 3;
  // Two sizes are the height and the width.
  const Shape area = given.rank() == 2 ? given : given.slice(channelsFirst ? 2 : 1, channelsFirst ? 4 : 3);
  const Shape channels = Shape::of({given.rank() == 2 ? q.input(1, 4)[2] : given[channel]});
  const Shape batch = Shape::of({gradient[0]});
  q.set(channelsFirst ? batch + channels + q.withRank(area, 2) : batch + q.withRank(area, 2) + channels);
}

void poolWith(Window &window, const Ints &sizes) {
  Shape output = window.input;
  if (window.q.require(std::ssize(sizes) == output.rank()))
    for (int64_t axis = 1; axis < output.rank(); ++axis)
      output.dims[axis] = window.positions(axis, sizes[axis]);
  window.q.setAll(output);
}

void pool(ShapeQuery &q, int64_t rank) {
  Window window(q, rank);
  poolWith(window, q.intsAttr("ksize"));
}

void poolByOperands(ShapeQuery &q) {
  const auto sizes = q.ints(1);
  const auto strides = q.ints(2);
  if (!sizes || !strides)
    return;
  Window window(q, 4);
  window.strides = *strides;
  poolWith(window, *sizes);
}

void extractPatches(ShapeQuery &q, int64_t rank) {
  const Window window(q, rank, "rates");
  const Shape patch = Shape(q.intsAttr("ksizes")).slice(1, -1);
  q.set(window.slide(patch).with(-1, multiplyDims(window.input[-1], patch.elementCount())));
}

void dilate(ShapeQuery &q) {
  const Window window(q, 4, "rates");
  const Shape filter = q.input(1, 3);
  const bool allKnown = window.input.slice(1, 3).isStatic() && filter.slice(0, 2).isStatic();
  const Shape output = allKnown ? window.slide(filter) : window.input.with(1, unknownDim).with(2, unknownDim);
  q.set(output.with(-1, filter[2]));
}

void resize(ShapeQuery &q, int64_t batch, int64_t sizeOperand) {
  const Shape area = q.ints(sizeOperand) ? q.withRank(q.spelled(sizeOperand), 2) : Shape::ofRank(2);
  q.set(Shape::of({batch}) + area + q.input(0, 4).slice(3));
}

void suppressBoxes(ShapeQuery &q) {
  q.setAll(Shape::of({q.flag("pad_to_max_output_size") ? q.size(2) : unknownDim}));
  q.set(q.outputCount() - 1, Shape::scalar());
}

} // namespace

void addWindowShapes(ShapeRuleTable &rules) {
  rules.add("Conv2D", {[](ShapeQuery &q) { convolve(q, 4); }});
  rules.add("Conv3D", {[](ShapeQuery &q) { convolve(q, 5); }});
  rules.add("DepthwiseConv2dNative", {convolveEachChannel});
  rules.add("Conv2DBackpropInput", {convolutionInputGradient});
  rules.add("MaxPool AvgPool MaxPoolWithArgmax MaxPoolGradGrad", {[](ShapeQuery &q) { pool(q, 4); }});
  rules.add("MaxPool3D AvgPool3D MaxPool3DGradGrad", {[](ShapeQuery &q) { pool(q, 5); }});
  rules.add("MaxPoolV2", {poolByOperands});
  rules.add("ExtractImagePatches", {[](ShapeQuery &q) { extractPatches(q, 4); }});
  rules.add("ExtractVolumePatches", {[](ShapeQuery &q) { extractPatches(q, 5); }});
  rules.add("Dilation2D", {dilate});
  rules.add("ResizeBilinear ResizeNearestNeighbor ResizeBicubic ResizeArea ResizeNearestNeighborGrad "
            "ScaleAndTranslate ExtractGlimpse ExtractGlimpseV2",
            {[](ShapeQuery &q) { resize(q, q.input(0)[0], 1); }});
  rules.add("ImageProjectiveTransformV2 ImageProjectiveTransformV3",
            {[](ShapeQuery &q) { resize(q, q.input(0)[0], 2); }});
  rules.add("CropAndResize", {[](ShapeQuery &q) { resize(q, q.merge(q.input(1)[0], q.input(2)[0]), 3); }});
  rules.add("NonMaxSuppressionV4 NonMaxSuppressionV5", {suppressBoxes});
}

} // namespace bs::analysis
