// What a rule's comments tell the verifier.
#pragma once

#include "rules/Rule.h"

namespace whittle::verifier {

/// Each is a line `Key: a, b` in the rule's comment or, failing that, in its file's first comment.
struct Annotations {
  static Annotations of(const Rule &rule);

  std::vector<std::string> examples;
  std::string script;
  std::vector<std::string> cpus;
  std::map<std::string, int64_t> params;
  unsigned ulps = 0;
  bool correctsUpstream = false;
  bool assumes = false; ///< Whether it relies on how earlier rules have left the IR.
  std::string error;    ///< About a line that cannot be read.
};

} // namespace whittle::verifier
