#include "verify/Annotations.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace whittle::verifier;

/// The items after `key` at the start of a line. A line that ends in a comma goes on in the next.
static std::vector<std::string> itemsIn(StringRef comment, StringRef key) {
  std::vector<std::string> items;
  bool goesOn = false;
  for (StringRef line : split(comment, '\n')) {
    line = line.ltrim().ltrim('/').trim();
    if (!line.consume_front(key) && !goesOn)
      continue;
    goesOn = line.ends_with(",");
    for (StringRef item : split(line, ','))
      if (!item.trim().empty())
        items.push_back(item.trim().str());
  }
  return items;
}

Annotations Annotations::of(const Rule &rule) {
  StringRef text = StringRef(rule.file->text).ltrim(), rest = text;
  while (rest.starts_with("//"))
    rest = rest.split('\n').second;
  // A comment that a rule follows is that rule's.
  StringRef header = rest.starts_with("Pattern") ? "" : text.drop_back(rest.size());
  auto read = [&](StringRef key) {
    std::vector<std::string> own = itemsIn(rule.comment, key);
    return own.empty() ? itemsIn(header, key) : own;
  };

  Annotations result{read("Examples:"), join(read("Script:"), ","), read("Cpu:")};
  result.correctsUpstream = !read("Corrects:").empty();
  result.assumes = !read("Assumes:").empty();
  if (result.script == "none")
    result.script.clear();
  for (StringRef param : read("Params:"))
    if (param.split('=').second.trim().getAsInteger(
            10, result.params[param.split('=').first.trim().str()]))
      result.error = ("'Params:' takes NAME=INTEGER, not '" + param + "'").str();
  for (StringRef number : read("Ulps:"))
    if (number.getAsInteger(10, result.ulps))
      result.error = ("'Ulps:' takes a whole number, not '" + number + "'").str();
  return result;
}
