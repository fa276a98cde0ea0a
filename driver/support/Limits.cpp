#include "support/Limits.h"

#include "support/Files.h"

using namespace llvm;

Error whittle::checkNesting(StringRef text, StringRef path) {
  int depth = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    char c = text[i];
    if (c == '"') {
      do
        i = std::min(text.find('"', i + 1), text.size());
      while (i < text.size() && text.take_front(i).take_back(2).count('\\') == 1 &&
             text[i - 1] == '\\');
    } else if (text.substr(i).starts_with("//")) {
      i = std::min(text.find('\n', i), text.size());
    } else if (text.substr(i).starts_with("->") || text.substr(i).starts_with("=>") ||
               text.substr(i).starts_with("<=")) {
      ++i;
    } else if (StringRef(")]}>").contains(c)) {
      depth = std::max(depth - 1, 0);
    } else if (StringRef("([{<").contains(c) && ++depth > maxNesting) {
      return makeError(path + ":" + Twine(text.take_front(i).count('\n') + 1) +
                       ": nesting is deeper than the limit of " + Twine(maxNesting));
    }
  }
  return Error::success();
}
