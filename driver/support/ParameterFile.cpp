#include "support/ParameterFile.h"

#include "support/Files.h"
#include "support/Json.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace whittle;

static constexpr int64_t version = 1;

json::Object whittle::toJson(const Parameters &parameters) {
  json::Object object;
  for (const auto &[name, value] : parameters)
    object[name] = value;
  return object;
}

Expected<Parameters> whittle::readParameterFile(StringRef path) {
  Expected<std::string> text = readText(path);
  if (!text)
    return text.takeError();
  auto broken = [&](const Twine &why) {
    return makeError("'" + path + "' is not a parameter file: " + why);
  };
  Expected<json::Value> file = parseJson(*text);
  if (!file)
    return broken(toString(file.takeError()));
  json::Path::Root root;
  json::ObjectMapper fields(*file, root);
  int64_t given = 0;
  if (!fields || !fields.map("version", given))
    return broken(toString(root.getError()));
  if (given != version)
    return makeError("'" + path + "' has version " + Twine(given) +
                     ", but this whittle reads version " + Twine(version) + "; tune again");
  Parameters parameters;
  if (!fields.map("params", parameters))
    return broken(toString(root.getError()));
  return parameters;
}

Error whittle::writeParameterFile(StringRef path, const Parameters &parameters,
                                  const std::map<std::string, std::string> &conditions) {
  json::Object tunedFor;
  for (const auto &[name, value] : conditions)
    tunedFor[name] = json::isUTF8(value) ? value : json::fixUTF8(value);
  json::Value file = json::Object{
      {"version", version}, {"params", toJson(parameters)}, {"tuned_for", std::move(tunedFor)}};
  return writeFile(path, formatv("{0:2}\n", file).str());
}
