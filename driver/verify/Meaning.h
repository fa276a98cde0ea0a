// What a function computes: the one interpreter. On known inputs it gives numbers, and on unknown
// ones a circuit. It is written from the ops' documentation and docs/numerics.md, and owes nothing
// to the catalog.
#pragma once

#include "values/Tensor.h"
#include "verify/Float.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace whittle::verifier {

/// Of one value.
constexpr int64_t mostElements = 1 << 24;

/// A scalar, or one element of something larger.
struct Lane {
  Word bits, poison;
  bool isUnset = false; ///< Whether it is poison because nothing has written it.
};
using Lanes = llvm::SmallVector<Lane, 1>;

struct Buffer {
  Lanes cells;
  unsigned width, serial; ///< Buffers are numbered in the order in which they are made.
  bool isFreed = false, isConstant = false, isOnHeap = false;
};

/// A value. A memref has no lanes of its own, but a place in a buffer.
struct Datum : Lanes {
  Shape shape;
  std::shared_ptr<Buffer> buffer;
  int64_t offset = 0;
  Shape strides;
  unsigned width = 0; ///< Of a memref's elements, which need not be the buffer's cells.
};
using Data = llvm::SmallVector<Datum, 1>;
using Index = llvm::ArrayRef<int64_t>;

/// A tensor's elements as known lanes, or as inputs of the circuit.
Datum datumOf(Circuit &circuit, const Tensor &tensor, bool isKnown = true);

/// Empty for a scalar.
Index shapeOf(mlir::Type type);
Shape stridesOf(Index shape);
/// Where an index stands in row-major order.
int64_t positionOf(Index index, Index shape);
/// The numbers in an attribute of either kind of list.
Shape integers(mlir::Operation *op, llvm::StringRef name);
/// Cuts a stream of bits, lowest first, into words of another width.
Lanes recut(llvm::ArrayRef<Lane> from, unsigned width);

/// Of a type's element. Nothing for what a word cannot hold.
std::optional<unsigned> widthOf(mlir::Type type);
std::optional<Format> formatOf(mlir::Type type);
/// Nothing for a type that is not a short, fixed list of words.
std::optional<size_t> laneCount(mlir::Type type);

/// The name of the op that this one stands for.
llvm::StringRef meantName(mlir::Operation *op);
bool hasFlag(mlir::Operation *op, mlir::arith::FastMathFlags flag);
/// Null unless the op is one whose result the C library defines.
LibraryFunction libraryFunction(llvm::StringRef name);

/// Where an op may give either of two results. `Fuse` and `Rotate` come once for each operand.
enum Freedom : uint8_t { ResultZero, OperandZero, Shortcut, Reciprocal, Fuse, Rotate = Fuse + 2 };

inline Lane pick(Word condition, Lane ifTrue, Lane ifFalse) {
  if (condition.isKnown())
    return condition.value ? ifTrue : ifFalse;
  return {condition.choose(ifTrue.bits, ifFalse.bits),
          condition.choose(ifTrue.poison, ifFalse.poison)};
}

inline Datum scalar(Lane lane) { return {{lane}}; }

class Meaning {
public:
  /// Says whether an op uses a `Freedom`.
  using Chooser = llvm::function_ref<Word(mlir::Operation *, unsigned)>;
  /// Constants that stand for any value.
  using Unknowns = llvm::DenseMap<mlir::Attribute, Lanes>;

  enum class End : uint8_t { Ran, Undefined, Unknown, TooLong };

  /// `fuel` limits the steps, of which an op takes one for each element. Without a chooser, no
  /// freedom is used.
  Meaning(Circuit &circuit, int64_t fuel, const Unknowns *unknowns = nullptr,
          Chooser chooser = nullptr)
      : undefined(circuit.truth(false)), fuel(fuel), circuit(circuit), unknowns(unknowns),
        chooser(chooser), path(circuit.truth(true)) {}

  /// The results, and then the final contents of the memref arguments, which are given as tensors.
  Data run(mlir::func::FuncOp function, Data arguments);
  Lane poison(mlir::Type type) {
    return {circuit.constant(*widthOf(type), 0), circuit.truth(true)};
  }

  End end = End::Ran;
  mlir::Operation *stoppedAt = nullptr;
  std::string why;                        ///< What that op does, as in "divides by zero".
  mlir::Operation *firstUnset = nullptr;  ///< The first op to read what nothing has written.
  mlir::Operation *firstPoison = nullptr; ///< The first arithmetic to make poison.
  Word undefined;                         ///< Whether the run has undefined behaviour.
  int64_t fuel;

private:
  /// One lane of an elementwise op.
  struct Call {
    mlir::Operation *op;
    llvm::StringRef name;
    size_t lane;
    Lanes in;
    Word poison;                       ///< Starts as that of the operands.
    Word secondBits;                   ///< Of an op with two results.
    llvm::SmallVector<Float, 2> steps; ///< Inner results, which `nnan` and `ninf` also cover.
  };

  /// The iterations of a parallel loop, and which of them has touched each cell.
  struct Team {
    struct Use {
      int64_t task;
      bool isWritten, isShared, isAtomic;
    };
    unsigned firstPrivate; ///< The serial number of the first buffer made inside.
    int64_t task = 0;
    using Uses = llvm::DenseMap<std::pair<unsigned, int64_t>, Use>;
    Uses uses;
  };
  using Words = llvm::SmallVector<Word, 4>;
  /// What an op gives. Nothing if it is not known.
  using Given = std::optional<Data>;

  // Meaning.cpp. After a stop, all of these give harmless values.
  bool isRunning() const { return end == End::Ran; }
  void stop(End how, const llvm::Twine &what);
  /// Makes the run undefined if the condition holds.
  void forbid(Word condition, const llvm::Twine &what);
  bool require(bool holds, const llvm::Twine &what);
  bool spend(int64_t steps);
  Word choose(mlir::Operation *op, unsigned freedom) {
    return chooser ? chooser(op, freedom) : circuit.truth(false);
  }
  Lane indexLane(int64_t value) { return {circuit.constant(64, value), circuit.truth(false)}; }
  Word word(Lane lane);
  Words words(mlir::ValueRange operands);
  int64_t number(Lane lane);
  Shape numbers(mlir::ValueRange operands);
  /// Fills the dynamic places of a list.
  Shape mixed(Index statics, mlir::ValueRange dynamics);
  Datum filled(Index shape, Lane lane);
  Datum unset(Index shape, mlir::Type type);
  void forEach(Index shape, llvm::function_ref<void(Index)> visit);
  Datum generate(Index shape, llvm::function_ref<Lane(Index)> element);
  Data gather(mlir::ValueRange operands);
  /// Runs a region, and gives the operands of its last op.
  Data enter(mlir::Region &region, llvm::ArrayRef<Datum> arguments = {});
  Lane yielded(mlir::Region &region, llvm::ArrayRef<Lane> arguments);
  void interpret(mlir::Operation *op);
  std::optional<Datum> constant(mlir::Attribute value, mlir::Type type);
  Given elementwiseOp(mlir::Operation *op, llvm::StringRef name);

  // Memory.cpp. These take tensors and vectors too.
  Datum allocate(Datum contents, mlir::Type type);
  Word locate(const Datum &from, llvm::ArrayRef<Word> index, bool checks = true);
  int64_t locate(const Datum &from, Index index);
  Lane *cell(const Datum &view, int64_t position, bool writes);
  Lane load(const Datum &from, int64_t position);
  Lane load(const Datum &from, Word position, mlir::Type type);
  void store(Datum &to, int64_t position, Lane lane);
  void store(Datum &to, Word position, Lane lane);
  Lane at(const Datum &from, Index index) { return load(from, locate(from, index)); }
  Datum contents(const Datum &from);
  void copy(const Datum &from, Datum &to);
  Given memoryOp(mlir::Operation *op, llvm::StringRef name);
  Given atomicOp(mlir::Operation *op);

  Given shapeOp(mlir::Operation *op, llvm::StringRef name);
  Given sliceOp(mlir::Operation *op, llvm::StringRef name);
  Given reshapeOp(mlir::Operation *op);
  Given tensorOp(mlir::Operation *op, llvm::StringRef name);
  Given linalgOp(mlir::Operation *op);
  Given packOp(mlir::Operation *op);
  Given softmaxOp(mlir::Operation *op);
  Given controlOp(mlir::Operation *op, llvm::StringRef name);
  Given parallelOp(mlir::Operation *op);
  Given affineOp(mlir::Operation *op, llvm::StringRef name);
  Lane evaluate(mlir::AffineExpr expression, llvm::ArrayRef<Lane> operands, unsigned dimensions);
  /// Runs `work` as if only where the condition holds.
  void under(Word condition, llvm::function_ref<void()> work);

  Given vectorOp(mlir::Operation *op, llvm::StringRef name);
  Given vectorSum(mlir::Operation *op, llvm::StringRef name, const Datum *mask);
  Given vectorAccess(mlir::Operation *op, llvm::StringRef name, const Datum *mask);
  Lane combine(llvm::StringRef kind, Lane a, Lane b, mlir::Type type);
  Given tileOp(mlir::Operation *op, llvm::StringRef name);
  std::optional<Lanes> ownOp(mlir::Operation *op);
  Given quantOp(mlir::Operation *op, llvm::StringRef name);
  Given complexOp(mlir::Operation *op, llvm::StringRef name);
  Given tosaOp(mlir::Operation *op, llvm::StringRef name);
  Given torchOp(mlir::Operation *op);

  std::optional<Word> elementwise(Call &call);
  std::optional<Word> integerOp(Call &call);
  std::optional<Word> division(Call &call);
  std::optional<Word> floatOp(Call &call);
  std::optional<Word> conversion(Call &call);
  std::optional<Float> floatArithmetic(Call &call, llvm::ArrayRef<Float> in);
  Float regroup(Call &call, llvm::ArrayRef<Float> in, Float plain);
  Float divide(Call &call, Float a, Float b);
  std::optional<Word> aieOp(Call &call);
  Float floatAt(mlir::Value value, size_t lane);

  struct HashValue {
    size_t operator()(mlir::Value value) const { return size_t(value.getAsOpaquePointer()) / 8; }
  };
  Circuit &circuit;
  const Unknowns *unknowns;
  Chooser chooser;
  std::unordered_map<mlir::Value, Datum, HashValue> values; ///< Its entries never move.
  llvm::DenseMap<mlir::Operation *, Datum> globals;
  llvm::DenseMap<mlir::Operation *, Shape> iterations; ///< Where each linalg op has come to.
  std::vector<Team> teams;
  mlir::Operation *current = nullptr;
  Word path; ///< Whether the branches that lead here are taken.
  unsigned buffers = 0, callDepth = 0;
  bool isAtomic = false;
};

} // namespace whittle::verifier
