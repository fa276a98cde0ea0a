#include "catalog/PdllText.h"

#include "Config.h"
#include "support/Files.h"
#include "support/Limits.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/BLAKE3.h"

using namespace llvm;
using namespace whittle;

/// Words, strings, `[{ }]` blocks and single characters, without comments and spaces.
static std::vector<StringRef> tokenize(StringRef text) {
  auto isWord = [](char c) { return isAlnum(c) || c == '_'; };
  std::vector<StringRef> tokens;
  while (!(text = text.ltrim()).empty()) {
    size_t size = 1;
    if (text.starts_with("//")) {
      text = text.substr(text.find('\n'));
      continue;
    }
    if (text.starts_with("[{")) {
      size = std::min(text.find("}]"), text.size()) + 2;
    } else if (text.front() == '"') {
      while (size < text.size() && text[size] != '"' && text[size] != '\n')
        size += text[size] == '\\' ? 2 : 1;
      ++size;
    } else if (isWord(text.front())) {
      size = text.take_while(isWord).size();
    }
    tokens.push_back(text.take_front(size));
    text = text.substr(size);
  }
  return tokens;
}

static bool isString(StringRef token) { return token.starts_with("\"") || token.starts_with("[{"); }

static std::string unquote(StringRef token) {
  if (token.starts_with("[{"))
    return token.drop_front(2).drop_back(std::min<size_t>(2, token.size() - 2)).trim().str();
  std::string text;
  for (size_t i = 1; i + 1 < token.size(); ++i)
    text += token[token[i] == '\\' ? ++i : i];
  return text;
}

static Error errorAt(const SourceFile &file, StringRef token, const Twine &message) {
  size_t line = StringRef(file.text).take_front(token.data() - file.text.data()).count('\n') + 1;
  return makeError(file.origin + ":" + Twine(line) + ": " + message);
}

/// `mlir-pdll` evaluates a helper's `return` after its variables are gone, and so builds their
/// ops a second time, without what the helper said about them.
static Error checkReturns(const SourceFile &file, ArrayRef<StringRef> tokens) {
  StringSet<> holdOps;
  for (size_t i = 0; i + 1 < tokens.size(); ++i) {
    if (is_contained({"Constraint", "Rewrite", "Pattern"}, tokens[i]))
      holdOps.clear();
    if (tokens[i] != "let" && tokens[i] != "return")
      continue;
    for (StringRef token : tokens.drop_front(i + 1).take_until([](auto t) { return t == ";"; })) {
      if (tokens[i] == "return" && holdOps.contains(token))
        return errorAt(file, token,
                       "a helper that returns its variable '" + token +
                           "' gets that op twice from mlir-pdll; pass the op in, or use '=>'");
      if (tokens[i] == "let" && (token == "op" || holdOps.contains(token)))
        holdOps.insert(tokens[i + 1]);
    }
  }
  return Error::success();
}

/// The token to put in place of a literal that needs a dialect, or nothing.
static std::optional<std::string> quoteLiteral(StringRef kind, StringRef token) {
  std::string text = unquote(token);
  if (text.find_first_of("#!") == std::string::npos)
    return std::nullopt;
  if (text.starts_with('"')) {
    // A dialect attribute that its author has quoted for a tool without this step.
    text = unquote(text);
    if (!StringRef(text).ltrim('[').starts_with("#"))
      return std::nullopt;
  }
  // The same for the items of a list.
  for (size_t at = 0; (at = text.find("\"#", at)) != std::string::npos;)
    text.erase(std::min(text.find('"', at + 1), text.size()), 1).erase(at, 1);
  std::string quoted = ("\\\"" + literalPrefix + toHex(text) + "\\\"").str();
  return "\"" + (kind == "type" ? "tensor<1xi1, " + quoted + ">" : quoted) + "\"" +
         std::string(token.count('\n'), '\n');
}

Error PdllReader::scan(const SourceFile &file) {
  if (edits.contains(&file))
    return Error::success();
  std::vector<StringRef> tokens = tokenize(file.text);
  if (Error error = checkNesting(file.text, file.origin))
    return error;
  if (Error error = checkReturns(file, tokens))
    return error;
  std::vector<Edit> &found = edits[&file];
  for (size_t i = 1; i < tokens.size(); ++i) {
    if (!isString(tokens[i]))
      continue;
    if (tokens[i - 1] == "include")
      found.push_back({tokens[i], "", tokens[i - (i > 1 && tokens[i - 2] == "#" ? 2 : 1)].begin()});
    else if (i > 1 && tokens[i - 1] == "<" && is_contained({"attr", "type"}, tokens[i - 2]))
      if (auto quoted = quoteLiteral(tokens[i - 2], tokens[i]))
        found.push_back({tokens[i], *quoted});
  }
  return Error::success();
}

Error PdllReader::gather(const SourceFile &file, PdllUnits &units) {
  size_t index = units.sources.size();
  units.sources.push_back(&file);
  units.texts.emplace_back();
  if (Error error = scan(file))
    return error;

  std::string text;
  const char *copied = file.text.data();
  for (const Edit &edit : edits[&file]) {
    auto replace = [&](const char *start, const std::string &with) {
      text.append(copied, start).append(with);
      copied = edit.token.end();
    };
    if (!edit.includeStart) {
      replace(edit.token.begin(), edit.quoted);
      continue;
    }
    Expected<const SourceFile *> included = catalog.resolve(file, unquote(edit.token));
    if (!included)
      return included.takeError();
    if (!*included) // One of MLIR's, or a mistake that mlir-pdll reports.
      continue;
    if (is_contained(units.sources, *included)) {
      replace(edit.includeStart, "");
      continue;
    }
    StringRef extension = StringRef((*included)->origin).ends_with(".td") ? ".td" : "";
    replace(edit.token.begin(), ("\"" + unitName(units.sources.size()) + extension + "\"").str());
    if (Error error = gather(**included, units))
      return error;
  }
  units.texts[index] = std::move(text.append(copied));
  return Error::success();
}

/// PDLL lets no name hide another. So that the library can grow, a name that a user's file defines
/// is renamed in ours.
static void yieldToUsersNames(PdllUnits &units) {
  StringSet<> ours, theirs, variables, called;
  for (const SourceFile *source : units.sources) {
    std::vector<StringRef> tokens = tokenize(source->text);
    for (size_t i = 1; i + 1 < tokens.size(); ++i)
      if (is_contained({"Constraint", "Rewrite", "Pattern"}, tokens[i - 1]) && tokens[i] != "(")
        (source->isShipped ? ours : theirs).insert(tokens[i]);
      else if (!source->isShipped && (tokens[i - 1] == "let" || tokens[i + 1] == ":"))
        variables.insert(tokens[i]);
      else if (!source->isShipped && tokens[i + 1] == "(")
        called.insert(tokens[i]);
  }
  for (auto [source, text] : zip(units.sources, units.texts)) {
    std::vector<StringRef> tokens = tokenize(source->isShipped ? StringRef(text) : StringRef());
    std::vector<size_t> ends;
    for (size_t i = 0; i + 1 < tokens.size(); ++i)
      if (StringRef name = tokens[i];
          tokens[i + 1] == "(" && ours.contains(name) &&
          (theirs.contains(name) || (variables.contains(name) && !called.contains(name))))
        ends.push_back(name.end() - text.data());
    for (size_t end : reverse(ends))
      text.insert(end, yieldedSuffix);
  }
}

std::string whittle::unitName(size_t index) {
  return "whittle-unit-" + std::to_string(index) + ".pdll";
}

Expected<PdllUnits> PdllReader::gatherUnits(const SourceFile &file) {
  PdllUnits units;
  if (Error error = gather(file, units))
    return error;
  if (!all_of(units.sources, std::mem_fn(&SourceFile::isShipped)))
    yieldToUsersNames(units);
  BLAKE3 hash;
  hash.update(LLVM_VERSION_STRING " bytecode " WHITTLE_VERSION);
  for (const std::string &text : units.texts)
    hash.update(StringRef(text.c_str(), text.size() + 1));
  units.key = toHex(hash.final<16>(), /*LowerCase=*/true);
  return units;
}

std::vector<std::string> whittle::patternNames(const SourceFile &file) {
  std::vector<std::string> names;
  std::vector<StringRef> tokens = tokenize(file.text);
  for (size_t i = 0; i + 1 < tokens.size(); ++i)
    if (tokens[i] == "Pattern")
      names.push_back(tokens[i + 1].str());
  return names;
}
