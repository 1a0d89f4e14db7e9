#pragma once

#include "core/trace/Snapshot.h"

namespace bs::trace {

/// The names of all ops and attributes that have been recorded. A name stays when its last use is gone.
class Vocabulary {
public:
  void add(const OpRecord &record) {
    names.insert(record.name.getIdentifier());
    if (dictionaries.insert(record.attrs).second)
      for (const NamedAttribute attribute : record.attrs)
        names.insert(attribute.getName());
  }

  bool contains(StringAttr name) const { return names.contains(name); }

private:
  DenseSet<StringAttr> names;
  DenseSet<DictionaryAttr> dictionaries;
};

} // namespace bs::trace
