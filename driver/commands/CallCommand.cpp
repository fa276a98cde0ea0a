#include "commands/CallCommand.h"

#include "support/Files.h"
#include "values/Values.h"

#include "mlir/IR/BuiltinTypes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace whittle;

mlir::OwningOpRef<mlir::ModuleOp> CompilingCommand::loadProgram(Session &session) {
  mlir::OwningOpRef<mlir::ModuleOp> program = session.readProgram(file);
  if (program && failed(prepare(session, *program)))
    return nullptr;
  return program;
}

Error CompilingCommand::checkNotProgram(StringRef path) const {
  if (sys::fs::is_regular_file(path) && sys::fs::equivalent(path, file))
    return makeError("writing '" + path + "' would overwrite the program");
  return Error::success();
}

/// The inline form of a random argument.
static std::string describeRandom(ValueType type, size_t number) {
  constexpr int64_t dynamicSize = 64;
  bool guessed = !type.isStatic();
  replace(type.shape, mlir::ShapedType::kDynamic, dynamicSize);
  std::string text = type.str() + "=random";
  if (guessed)
    WithColor::note(errs(), "whittle")
        << "argument " << number << " has dynamic sizes; using --input " << text << "\n";
  return text;
}

Expected<std::vector<Tensor>> CallCommand::readArguments(const Signature &signature,
                                                         Missing missing) {
  size_t count = signature.arguments.size();
  if (inputs.size() > count || (inputs.size() < count && missing == Missing::IsError)) {
    auto types = map_range(signature.arguments, [](const Parameter &p) { return p.type.str(); });
    return makeError("'" + signature.name + "' takes " + Twine(count) +
                     (count == 1 ? " argument (" : " arguments (") + join(types, ", ") +
                     "), but got " + Twine(inputs.size()) + " --input");
  }
  std::vector<Tensor> arguments(count);
  for (auto [number, parameter] : enumerate(signature.arguments)) {
    std::string text =
        number < inputs.size() ? inputs[number] : describeRandom(parameter.type, number);
    if (Error error =
            readValue(text, parameter.type, seed * count + number).moveInto(arguments[number]))
      return makeError("--input for argument " + Twine(number) + " of '" + signature.name +
                       "': " + toString(std::move(error)));
  }
  return arguments;
}
