#include "verify/Verify.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace whittle;
using namespace whittle::verifier;

static void printIndented(StringRef text, StringRef indent, raw_ostream &out) {
  for (StringRef line : split(text.rtrim(), '\n'))
    out << indent << line << "\n";
}

static void printCounterexample(const json::Object &example, StringRef indent, raw_ostream &out) {
  auto label = [&](const Twine &name) -> raw_ostream & {
    return out << indent << left_justify((name + ":").str(), 10);
  };
  auto printValue = [&](const Twine &name, const json::Object &value) {
    label(name) << value.getString("type") << " = " << value.getString("value");
    if (std::optional<StringRef> bits = value.getString("bits"))
      out << "  (" << *bits << ")";
    out << "\n";
  };
  for (StringRef name : {"rule", "example", "function", "options", "types"})
    if (std::optional<StringRef> text = example.getString(name))
      label(name) << *text << "\n";
  if (const json::Array *inputs = example.getArray("inputs"))
    for (auto [number, input] : enumerate(*inputs))
      printValue("%arg" + Twine(number), *input.getAsObject());
  if (std::optional<StringRef> place = example.getString("at"))
    label("at") << *place << "\n";
  for (StringRef name : {"before", "after"})
    if (const json::Object *value = example.getObject(name))
      printValue(name, *value);
}

static void printCovers(const Finding &finding, StringRef indent, raw_ostream &out) {
  constexpr size_t mostShown = 3;
  for (auto [number, cover] : enumerate(finding.covers)) {
    StringRef name =
        StringRef(cover.first).split('\n').first.split(" attributes ").first.rtrim(" {");
    if (number < mostShown)
      out << indent << name << (cover.second.front().empty() ? "" : " at ")
          << join(cover.second, "; ") << "\n";
  }
  if (finding.covers.size() > mostShown)
    out << indent << "and " << finding.covers.size() - mostShown << " more, which --json lists\n";
}

void verifier::printText(ArrayRef<Entry> entries, raw_ostream &out, StringRef noun) {
  constexpr StringLiteral indent = "    ";
  std::map<Verdict, size_t> counts;
  for (const Entry &entry : entries) {
    const Finding &finding = entry.finding;
    ++counts[finding.verdict];
    out << left_justify(toString(finding.verdict), 10) << entry.name << "  " << entry.file;
    if (entry.line)
      out << ":" << entry.line;
    out << "\n";
    if (finding.verdict <= Verdict::Tested)
      out << indent << finding.method << (finding.types.empty() ? "" : ": ")
          << join(finding.types, " ") << "\n";
    else
      printIndented(finding.reason, indent, out);
    if (finding.verdict == Verdict::Bounded)
      printCovers(finding, indent, out);
    if (!finding.warning.empty())
      out << indent << "warning: " << finding.warning << "\n";
    if (std::optional<StringRef> program = finding.counterexample.getString("program"))
      printIndented(*program, indent, out);
    if (finding.verdict == Verdict::Refuted)
      printCounterexample(finding.counterexample, indent, out);
  }
  out << entries.size() << " " << noun << (entries.size() == 1 ? "" : "s");
  ListSeparator comma(", ", ": ");
  for (auto [verdict, count] : counts)
    out << comma << count << " " << toString(verdict);
  out << "\n";
}

void verifier::printJson(ArrayRef<Entry> entries, raw_ostream &out) {
  json::OStream json(out, 2);
  json.array([&] {
    for (const Entry &entry : entries)
      json.object([&] {
        const Finding &finding = entry.finding;
        json.attribute("name", asUtf8(entry.name));
        json.attribute("file", asUtf8(entry.file));
        json.attribute("line", entry.line);
        json.attribute("verdict", toString(finding.verdict));
        json.attribute("method", finding.method);
        json.attribute("types", finding.types);
        if (finding.verdict == Verdict::Bounded)
          json.attributeArray("covers", [&] {
            for (const auto &[program, sizes] : finding.covers)
              json.value(json::Object{{"program", asUtf8(program)}, {"sizes", sizes}});
          });
        if (!finding.warning.empty())
          json.attribute("warning", asUtf8(finding.warning));
        if (!finding.reason.empty())
          json.attribute("reason", asUtf8(finding.reason));
        if (finding.verdict == Verdict::Refuted)
          json.attribute("counterexample", json::Object(finding.counterexample));
      });
  });
  out << "\n";
}

/// As one word of a shell command in which lit substitutes nothing.
static std::string quote(StringRef word) {
  std::string quoted;
  for (char letter : word)
    quoted += letter == '\''   ? "'\\''"
              : letter == '%'  ? "%%"
              : letter == '\n' ? " "
                               : std::string(1, letter);
  bool isPlain = all_of(word, [](char c) { return isAlnum(c) || StringRef("-=./_+").contains(c); });
  return isPlain ? quoted : "'" + quoted + "'";
}

std::string verifier::reproducer(const Entry &entry, const Options &options) {
  const Finding &finding = entry.finding;
  std::string text, catalogs;
  raw_string_ostream out(text);
  for (StringRef catalog : options.catalogs) {
    SmallString<128> folder(catalog);
    (void)sys::fs::make_absolute(folder);
    catalogs += " " + quote(("--catalog=" + folder).str());
  }
  out << "// Fails for as long as " << entry.name << " is wrong.\n";
  printCounterexample(finding.counterexample, "//   ", out);
  // Poison, and a result that is one of several, do not show in a run.
  if (finding.runArguments.empty()) {
    out << "// RUN: whittle verify " << quote(entry.selector) << catalogs << "\n";
  } else {
    out << "// RUN: whittle run %s" << catalogs;
    if (!finding.isByScript)
      out << " " << quote("--rewrites=" + entry.selector);
    for (const std::string &argument : finding.runArguments)
      out << " \\\n// RUN:   " << quote(argument);
    out << "\n";
  }
  out << "\n";
  printIndented(finding.program, "", out);
  return text;
}
