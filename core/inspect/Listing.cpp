#include "core/inspect/Listing.h"

#include "core/ir/Ops.h"
#include "core/trace/ModuleText.h"
#include "core/trace/StepIndex.h"
#include "core/trace/Workspace.h"

#include <mlir/IR/AsmState.h>

namespace bs::inspect {
namespace {

void append(const trace::OpRecord &module, Listing &listing) {
  DenseMap<Operation *, const trace::OpRecord *> records;
  SmallVector<const trace::OpRecord *> programs;
  const OwningOpRef<ModuleOp> built =
      trace::rebuild(module, [&](const trace::OpRecord &record, Operation *op) {
        records[op] = &record;
        if (record.embedded == nullptr)
          return;
        programs.push_back(record.embedded);
        for (const NamedAttribute attribute : record.attrs)
          if (attribute.getValue() == trace::embeddedTextOf(op))
            op->setAttr(attribute.getName(), StringAttr::get(op->getContext(), "(follows below)"));
      });
  AsmState::LocationMap places;
  AsmState state(*built, OpPrintingFlags().assumeVerified().useLocalScope().elideLargeElementsAttrs(64),
                 &places);
  const size_t firstLine = listing.ops.size();
  llvm::raw_string_ostream stream(listing.text);
  built.get()->print(stream, state);
  stream << "\n";
  for (size_t end = listing.text.find('\n', listing.starts.back()); end != std::string::npos;
       end = listing.text.find('\n', end + 1))
    listing.starts.push_back(end + 1);
  listing.ops.resize(listing.starts.size() - 1);
  for (const auto &[op, place] : places) {
    const trace::OpRecord *record = records.lookup(op);
    if (record != nullptr && record->is<executor::IslandOp>())
      record = trace::wrappedOpOf(*record);
    if (record != nullptr && !trace::isPlumbing(*record))
      listing.ops[firstLine + place.first - 1] = record->id;
  }
  for (const trace::OpRecord *program : programs)
    append(*program, listing);
}

} // namespace

Listing listingOf(const trace::Run &run, size_t step) {
  Listing listing{{}, {0}, {}};
  if (const std::string &unread = run.step(step).unreadText; !unread.empty()) {
    listing.text = unread + "\n";
    for (size_t end = listing.text.find('\n'); end != std::string::npos;
         end = listing.text.find('\n', end + 1))
      listing.starts.push_back(end + 1);
    listing.ops.resize(listing.starts.size() - 1);
    return listing;
  }
  const std::scoped_lock lock(run.workspace->mutex);
  append(*run.step(step).snapshot->module, listing);
  return listing;
}

} // namespace bs::inspect
