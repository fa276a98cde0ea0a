#include "rules/Library.h"

#include "support/Suggest.h"

#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Parallel.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace whittle;
namespace path = llvm::sys::path;

constexpr StringLiteral rulesFolder = "rewrites/";

std::string Rule::summary() const {
  std::string text = StringRef(comment).split("\n\n").first.str();
  llvm::replace(text, '\n', ' ');
  // A full stop before a capital ends the sentence; the dots of "x, ..., x" do not.
  for (size_t i = 0; i + 2 < text.size(); ++i)
    if (text[i] == '.' && text[i + 1] == ' ' && llvm::isUpper(text[i + 2]))
      return text.substr(0, i + 1);
  return text;
}

static std::string commentAbove(ArrayRef<StringRef> lines, unsigned line) {
  size_t end = std::min<size_t>(line - 1, lines.size()), begin = end;
  while (begin > 0 && lines[begin - 1].ltrim().starts_with("//"))
    --begin;
  auto bare = [](StringRef text) { return text.ltrim().ltrim('/').trim(); };
  return llvm::join(llvm::map_range(lines.slice(begin, end - begin), bare), "\n");
}

/// Puts each file's own name in place of its `unitName`.
static void restoreNames(ModuleOp module, const PdllUnits &units) {
  MLIRContext *context = module.getContext();
  DenseMap<StringAttr, StringAttr> names;
  for (auto [index, source] : llvm::enumerate(units.sources))
    names[StringAttr::get(context, unitName(index))] = StringAttr::get(context, source->origin);
  module.walk([&](Operation *op) {
    if (auto place = dyn_cast<FileLineColLoc>(op->getLoc()))
      if (StringAttr name = names.lookup(place.getFilename()))
        op->setLoc(FileLineColLoc::get(name, place.getLine(), place.getColumn()));
  });
}

RuleLibrary::RuleLibrary(MLIRContext &context, llvm::SourceMgr &sources, Catalog &catalog,
                         const NativeTable &natives, const Options &options)
    : catalog(catalog), context(context), sources(sources), natives(natives), options(options),
      reader(catalog), compiler(builtInPdl(), PdllCompiler::defaultCacheFolder()) {}

void RuleLibrary::showInDiagnostics(const SourceFile &file) {
  if (shown.insert(&file).second)
    sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(file.text, file.origin), {});
}

LogicalResult RuleLibrary::parse(const PdllUnits &units, StringRef pdl) {
  for (const SourceFile *source : units.sources)
    showInDiagnostics(*source);
  auto module =
      parseSourceString<ModuleOp>(pdl, ParserConfig(&context, /*verifyAfterParse=*/false));
  if (!module)
    return failure();
  restoreNames(*module, units);
  if (failed(verify(*module)))
    return failure();
  SmallVector<StringRef> lines;
  const SourceFile *linesOf = nullptr;

  std::vector<Rule *> found;
  bool ok = true;
  std::vector<std::string> disabled = currentNames(options.disabled),
                           explained = currentNames(options.whyNot);
  auto isPattern = [&](StringRef name) {
    auto named = [&](const Rule &rule) { return rule.name == name; };
    return index().contains(name) || modules.back()->lookupSymbol(name) ||
           llvm::any_of(rules, named);
  };
  for (auto pattern : modules.emplace_back(std::move(module))->getOps<pdl::PatternOp>()) {
    Rule rule;
    rule.pattern = pattern;
    rule.file = units.sources.front();
    if (auto place = dyn_cast<FileLineColLoc>(pattern.getLoc())) {
      rule.line = place.getLine();
      for (const SourceFile *source : units.sources)
        if (source->origin == place.getFilename().getValue())
          rule.file = source;
    }
    rule.name = pattern.getSymName()
                    ? pattern.getSymName()->str()
                    : (path::stem(rule.file->origin) + ":" + Twine(rule.line)).str();
    // A file that others include is one set of rules, however it is reached.
    auto same = llvm::find_if(rules, [&](const Rule &other) {
      return other.file == rule.file && other.pattern->getLoc() == pattern.getLoc();
    });
    if (same != rules.end()) {
      found.push_back(&*same);
      continue;
    }
    if (std::exchange(linesOf, rule.file) != rule.file)
      lines.clear(), StringRef(rule.file->text).split(lines, '\n');
    rule.comment = commentAbove(lines, std::max(rule.line, 1U));
    rule.disabled = llvm::is_contained(disabled, rule.name);
    rule.explained = llvm::is_contained(explained, rule.name);
    if (succeeded(lint(rule, natives)) && succeeded(plan(rule)) &&
        succeeded(declarations.checkNames(rule, isPattern)))
      found.push_back(&rules.emplace_back(std::move(rule)));
    else
      ok = false;
  }
  if (ok)
    rulesByFile[units.sources.front()] = std::move(found);
  return success(ok);
}

LogicalResult RuleLibrary::load(ArrayRef<const SourceFile *> files, Location loc) {
  if (failed(declarations.load(catalog, context)))
    return failure();
  std::vector<PdllUnits> pending;
  for (const SourceFile *file : files) {
    if (rulesByFile.contains(file))
      continue;
    llvm::Expected<PdllUnits> units = reader.gatherUnits(*file);
    if (!units)
      return emitError(loc) << llvm::toString(units.takeError());
    pending.push_back(std::move(*units));
  }

  std::vector<std::optional<llvm::Expected<std::string>>> compiled(pending.size());
  llvm::parallelFor(0, pending.size(),
                    [&](size_t i) { compiled[i].emplace(compiler.compile(pending[i])); });
  bool ok = true;
  for (auto [units, pdl] : llvm::zip(pending, compiled)) {
    // A mistake in a header would otherwise be reported once for each file.
    if (!*pdl && ok)
      emitError(loc) << llvm::toString(pdl->takeError());
    else if (!*pdl)
      llvm::consumeError(pdl->takeError());
    ok = ok && *pdl && succeeded(parse(units, **pdl));
  }
  return success(ok);
}

const llvm::StringMap<std::vector<const SourceFile *>> &RuleLibrary::index() {
  if (filesByRuleName.empty())
    for (const SourceFile *file : catalog.list(rulesFolder, ".pdll", /*withReplaced=*/true))
      for (const std::string &name : patternNames(*file))
        if (auto &files = filesByRuleName[name];
            files.empty() || !StringRef(file->path).contains(replacedFolder))
          files.push_back(file);
  return filesByRuleName;
}

std::vector<std::string> RuleLibrary::currentNames(ArrayRef<std::string> names) {
  std::vector<std::string> current;
  for (const std::string &name : names) {
    std::vector<std::string> aliases;
    if (succeeded(declarations.load(catalog, context)) && !index().contains(name) &&
        llvm::isUpper(name[0]))
      aliases = declarations.aliasesOf(name);
    llvm::append_range(current, aliases.empty() ? std::vector{name} : aliases);
  }
  return current;
}

const SourceFile *RuleLibrary::fileAt(Location loc) const {
  auto place = dyn_cast<FileLineColLoc>(loc);
  return place ? catalog.withOrigin(place.getFilename()) : nullptr;
}

std::vector<std::string> RuleLibrary::knownNames() {
  std::vector<std::string> names(index().keys().begin(), index().keys().end());
  for (const Rule &rule : rules)
    names.push_back(rule.name);
  llvm::sort(names);
  return names;
}

/// The files that a selector stands for; none if it is not a path.
FailureOr<std::vector<const SourceFile *>> RuleLibrary::filesFor(StringRef selector, Location loc) {
  StringRef inCatalog = selector.rtrim('/');
  inCatalog.consume_front(rulesFolder);
  inCatalog.consume_back(".pdll");
  const SourceFile *file = catalog.find((rulesFolder + inCatalog + ".pdll").str());
  if (selector.ends_with(".pdll") && (!file || llvm::sys::fs::exists(selector))) {
    llvm::Expected<const SourceFile *> opened = catalog.open(selector);
    if (!opened)
      return emitError(loc) << llvm::toString(opened.takeError());
    return std::vector{*opened};
  }
  std::vector<const SourceFile *> files =
      catalog.list((rulesFolder + inCatalog + (inCatalog.empty() ? "" : "/")).str(), ".pdll");
  llvm::erase_if(files, [](const SourceFile *header) { return patternNames(*header).empty(); });
  if (file)
    files.push_back(file);
  return files;
}

Rule *RuleLibrary::find(StringRef name, const SourceFile *near, Location loc) {
  auto lookIn = [&](const SourceFile *file) -> Rule * {
    if (auto entry = rulesByFile.find(file); entry != rulesByFile.end())
      for (Rule *rule : entry->second)
        if (rule->name == name)
          return rule;
    return nullptr;
  };
  if (Rule *rule = lookIn(near))
    return rule;
  if (auto entry = index().find(name); entry != index().end()) {
    // A user's copy of an earlier catalog has patterns that have since moved.
    std::vector<const SourceFile *> files = entry->second;
    if (files.size() > 1) {
      const SourceFile *asker = near ? near : fileAt(loc);
      auto isAlike = [&](const SourceFile *file) {
        return file->isShipped == (asker && asker->isShipped);
      };
      if (llvm::any_of(files, isAlike))
        llvm::erase_if(files, std::not_fn(isAlike));
    }
    if (files.front() != files.back()) {
      emitError(loc) << "both " << files.front()->origin << " and " << files.back()->origin
                     << " have a pattern named '" << name << "'; rename one";
      return nullptr;
    }
    if (failed(load(files.front(), loc)))
      return nullptr;
    if (Rule *rule = lookIn(files.front()))
      return rule;
  }
  for (Rule &rule : rules)
    if (rule.name == name)
      return &rule;

  std::vector<std::string> known = knownNames();
  for (const SourceFile *file : catalog.list(rulesFolder, ".pdll")) {
    StringRef selector = StringRef(file->path).drop_front(rulesFolder.size()).rsplit('.').first;
    known.push_back(selector.str());
    known.push_back(path::parent_path(selector).str());
  }
  emitError(loc) << "no rule, file or folder is named '" << name << "'" << suggest(name, known);
  return nullptr;
}

FailureOr<std::vector<Rule *>> RuleLibrary::patternsIn(StringRef selector, Location loc) {
  auto files = filesFor(selector, loc);
  if (failed(files) || failed(load(*files, loc)))
    return failure();
  if (files->empty())
    return emitError(loc) << "no file or folder is named '" << selector << "'";
  std::vector<Rule *> patterns;
  for (const SourceFile *file : *files)
    llvm::append_range(patterns, rulesByFile[file]);
  return patterns;
}

FailureOr<std::vector<Rule *>> RuleLibrary::select(ArrayRef<std::string> selectors, Location loc) {
  if (selectors.empty())
    return select({std::string()}, loc);
  llvm::SetVector<Rule *, std::vector<Rule *>> selected;
  for (StringRef selector : selectors) {
    if (selector.consume_front("!")) {
      auto unwanted = select(selector.str(), loc);
      if (failed(unwanted))
        return failure();
      selected.set_subtract(*unwanted);
      continue;
    }
    auto files = filesFor(selector, loc);
    if (failed(files) || failed(load(*files, loc)))
      return failure();
    if (files->size() == 1 && rulesByFile[files->front()].empty()) {
      Location start = FileLineColLoc::get(&context, files->front()->origin, 1, 1);
      if (selector.ends_with(".pdll"))
        return emitError(start, "this file has no Pattern");
      // A catalog may blank one of our files, to turn its rules off.
      emitWarning(start, "this file has no Pattern");
    }
    for (const SourceFile *file : *files)
      for (Rule *rule : rulesByFile[file])
        if (!rule->isPredicate)
          selected.insert(rule);
    std::vector<std::string> aliases = declarations.aliasesOf(selector);
    if (!aliases.empty() && !index().contains(selector)) {
      auto moved = select(aliases, loc);
      if (failed(moved))
        return failure();
      selected.insert_range(*moved);
      continue;
    }
    if (!files->empty())
      continue;
    Rule *rule = find(selector, nullptr, loc);
    if (!rule)
      return failure();
    selected.insert(rule);
  }
  return selected.takeVector();
}
