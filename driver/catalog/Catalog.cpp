#include "catalog/Catalog.h"

#include "support/Files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace whittle;
namespace fs = sys::fs;
namespace path = sys::path;

/// Also bounds the walk of a folder that links to itself.
constexpr int maxFolderDepth = 8;

Catalog::Catalog(ArrayRef<EmbeddedText> builtIn) {
  for (const EmbeddedText &file : builtIn) {
    std::string name(file.name);
    files[name] = {name, name, std::string(file.text), /*isShipped=*/true};
  }
}

Error Catalog::overlay(StringRef folder) {
  if (!fs::is_directory(folder))
    return makeError("the catalog '" + folder + "' is not a folder");
  bool found = false;
  for (StringRef part : {"rewrites", "transform_scripts"}) {
    SmallString<128> top(folder);
    path::append(top, part);
    if (!fs::is_directory(top))
      continue;
    found = true;
    std::error_code cause;
    for (fs::recursive_directory_iterator entry(top, cause), end; entry != end && !cause;
         entry.increment(cause)) {
      StringRef onDisk = entry->path();
      // Editors keep locks and backups under names that start with a dot.
      bool hidden = path::filename(onDisk).starts_with(".");
      if (hidden || entry.level() >= maxFolderDepth)
        entry.no_push();
      if (hidden || !is_contained({".pdll", ".mlir", ".td"}, path::extension(onDisk)))
        continue;
      Expected<std::string> text = readText(onDisk);
      if (!text)
        return text.takeError();
      std::string name = (part + onDisk.drop_front(top.size())).str();
      SourceFile &file = files[name];
      if (file.isShipped && file.text != *text) {
        std::string kept = (part + "/" + replacedFolder + name.substr(part.size() + 1)).str();
        files[kept] = {kept, kept, file.text, /*isShipped=*/true};
        changed = true;
      }
      file = {name, onDisk.str(), *text, file.isShipped && file.text == *text};
    }
    if (cause)
      return makeError("cannot list '" + top + "': " + cause.message());
  }
  if (!found)
    return makeError("the catalog '" + folder + "' holds neither rewrites/ nor transform_scripts/");
  return Error::success();
}

const SourceFile *Catalog::find(StringRef path) const {
  auto entry = files.find(std::string_view(path));
  return entry == files.end() ? nullptr : &entry->second;
}

std::vector<const SourceFile *> Catalog::list(StringRef prefix, StringRef suffix,
                                              bool withReplaced) const {
  std::vector<const SourceFile *> found;
  for (const auto &[name, file] : files)
    if (StringRef(name).starts_with(prefix) && StringRef(name).ends_with(suffix) &&
        (withReplaced || !StringRef(name).contains(replacedFolder)))
      found.push_back(&file);
  return found;
}

const SourceFile *Catalog::withOrigin(StringRef origin) const {
  auto entry = find_if(files, [&](const auto &each) { return each.second.origin == origin; });
  return entry == files.end() ? nullptr : &entry->second;
}

Expected<const SourceFile *> Catalog::open(StringRef diskPath) {
  for (const auto &[name, file] : files)
    if (file.origin != name && path::filename(name) == path::filename(diskPath) &&
        fs::equivalent(file.origin, diskPath))
      return &file;
  for (const auto &[name, file] : loose)
    if (fs::equivalent(name, diskPath))
      return &file;
  Expected<std::string> text = readText(diskPath);
  if (!text)
    return text.takeError();
  return &(loose[diskPath.str()] = {"", diskPath.str(), std::move(*text)});
}

Expected<const SourceFile *> Catalog::resolve(const SourceFile &from, StringRef name) {
  auto inFolder = [&](StringRef folder) {
    SmallString<128> joined(path::is_absolute(name) ? "" : folder);
    path::append(joined, name);
    path::remove_dots(joined, /*remove_dot_dot=*/true);
    return joined;
  };
  StringRef folder = path::parent_path(from.path);
  auto [top, rest] = StringRef(from.path).split(replacedFolder);
  for (const std::string &own : {folder.str(), (top + path::parent_path(rest)).str()})
    if (const SourceFile *beside = from.path.empty() ? nullptr : find(inFolder(own)))
      return beside;
  if (from.origin != from.path)
    if (auto beside = inFolder(path::parent_path(from.origin)); fs::is_regular_file(beside))
      return open(beside);
  return find(inFolder("rewrites"));
}
