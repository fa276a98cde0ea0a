#include "support/Json.h"

#include "support/Files.h"

using namespace llvm;

Expected<json::Value> whittle::parseJson(StringRef text) {
  constexpr int maxDepth = 64;
  int depth = 0;
  bool quoted = false;
  for (size_t at = 0; at < text.size(); ++at) {
    char c = text[at];
    at += c == '\\';
    quoted ^= c == '"';
    if (!quoted)
      depth += (c == '[' || c == '{') - (c == ']' || c == '}');
    if (depth > maxDepth)
      return makeError("it nests more than " + Twine(maxDepth) + " deep");
  }
  return json::parse(text);
}
