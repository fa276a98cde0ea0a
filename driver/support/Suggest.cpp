#include "support/Suggest.h"

std::string whittle::suggest(llvm::StringRef name, llvm::ArrayRef<std::string> known) {
  unsigned limit = std::max<unsigned>(2, name.size() / 2) + 1;
  std::string hint;
  for (const std::string &candidate : known) {
    unsigned distance = name.edit_distance_insensitive(candidate, true, limit);
    if (distance < limit) {
      limit = distance;
      hint = "; did you mean '" + candidate + "'?";
    }
  }
  return hint;
}
