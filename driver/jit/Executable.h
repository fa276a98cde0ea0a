// A program compiled in memory.
//
//   auto signature = findEntry(program, "main");
//   auto executable = Executable::compile(session, program, *signature, "reference");
//   llvm::Expected<std::vector<Tensor>> results = executable->run(*signature, arguments);
#pragma once

#include "abi/Wrapper.h"

namespace whittle {

class Emulator;
class Session;
struct Target;

/// Says why this CPU cannot run code for `target`, if it cannot.
llvm::Error checkHostRuns(const Target &target);

/// The same, if qemu cannot either.
llvm::Error checkHostEmulates(const Target &target);

/// A function with its arguments and results in place, to be called any number of times.
class Call {
public:
  /// Returns a `Status`. Runs in this process: see `runIsolated`.
  int operator()() { return emulator ? emulate() : function(words.data(), &peak); }

  /// Points a buffer argument at other data of the same shape.
  void redirect(unsigned argument, const char *data) {
    words[firstWords[argument]] = reinterpret_cast<uintptr_t>(data);
  }

  /// The most memory that the last call had allocated at once.
  uint64_t peakBytes() const { return peak; }

  std::vector<Tensor> results;

private:
  friend class Executable;
  void addBuffer(const Parameter &parameter, const Tensor &tensor);
  void addPointer(const Tensor &tensor);

  int emulate();

  PackedFunction function = nullptr;
  const Emulator *emulator = nullptr; ///< If set, it calls the function `name` instead.
  std::string name;
  std::vector<uint64_t> words;
  std::vector<unsigned> firstWords;                 ///< Of each argument.
  std::vector<std::pair<unsigned, size_t>> buffers; ///< Each pointer's word, and its bytes.
  std::string sizes; ///< A line for each argument that has a dynamic size.
  uint64_t peak = 0;
};

class Executable {
public:
  /// Uses up `program`. Returns null after printing diagnostics. The session must outlive the
  /// result. With `mayEmulate`, code that this CPU cannot run goes to qemu.
  static std::unique_ptr<Executable> compile(Session &session, mlir::ModuleOp program,
                                             llvm::ArrayRef<Signature> exports,
                                             llvm::StringRef script, bool mayEmulate = false);
  ~Executable();

  /// Allocates the results. The call refers to `arguments`, and writes those that are memrefs.
  llvm::Expected<Call> prepare(const Signature &signature, llvm::ArrayRef<Tensor> arguments) const;

  /// Of the machine code.
  uint64_t hash() const;

  /// Success for status 0; else what went wrong, where, and with which sizes.
  llvm::Error explain(int status, const Call &call) const;

  /// Calls once, in a child process, so a crash is an error and `arguments` stay as they are.
  /// Returns the results, then the final contents of the memref arguments.
  llvm::Expected<std::vector<Tensor>>
  run(const Signature &signature, llvm::ArrayRef<Tensor> arguments, unsigned timeLimit = 0) const;

private:
  struct State;
  Executable();
  llvm::Expected<Call> bind(const Signature &signature, llvm::ArrayRef<Tensor> arguments,
                            llvm::ArrayRef<Tensor> resultSizes) const;

  std::unique_ptr<State> state;
};

} // namespace whittle
