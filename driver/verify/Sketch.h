// Builds programs of tensors, vectors, buffers and loops in the shape of a rule's match side.
#pragma once

#include "values/Tensor.h"
#include "verify/Vocabulary.h"

#include <random>

namespace whittle::verifier {

/// Public functions in each of which the rule fires, the shortest first. Empty if none is found.
std::string sketchPrograms(const Rule &rule, RuleEngine &engine, bool hasExamples);

/// One random program. It is made from the result backward: each op is told its result's type, and
/// asks for operands that give it. Choices come from small palettes, so that types and places often
/// happen to be equal, as rules want. Many programs are invalid, and are thrown away.
class Sketch {
public:
  Sketch(const Vocabulary &vocabulary, std::mt19937 &random);

  /// Null if the program is invalid. Sets `root`.
  mlir::OwningOpRef<mlir::Operation *> make(const Rule &rule, mlir::Operation *&root);

private:
  /// How many ops deep a guard is followed behind a value.
  static constexpr unsigned deepest = 2;
  enum Kind : char { Scalar = 's', Tensor = 't', Vector = 'v', MemRef = 'm', Nothing = '-' };
  /// A type, with the sizes that it is meant to have at run time.
  struct Form {
    Kind kind = Scalar;
    std::string element;
    Shape sizes;
    unsigned dynamic = 0;          ///< A bit for each axis.
    std::optional<int64_t> number; ///< What an index is meant to be.
    std::string str() const;
    bool isDynamic(size_t axis) const { return dynamic >> axis & 1; }
    bool isFloat() const { return element[0] != 'i'; }
    size_t rank() const { return sizes.size(); }
  };
  struct Made {
    std::string name, type;
    Form form;
    std::string typed() const { return name + " : " + type; }
  };
  /// The op that is being built.
  struct Frame {
    mlir::pdl::OperationOp pattern;
    uint64_t scope = 0;
    unsigned depth = 0;
    size_t operands = 0, inRange = 0;
  };
  using Text = std::optional<std::string>;

  // Sketch.cpp
  int64_t below(int64_t end) { return end > 0 ? int64_t(random() % end) : 0; }
  bool chance(unsigned percent) { return random() % 100 < percent; }
  /// Whether to leave the plainest choice. Each program has its own liking for that.
  bool dares() { return chance(daring); }
  template <typename List>
  auto among(const List &list) {
    return std::begin(list)[below(int64_t(std::size(list)))];
  }
  int64_t size() { return among(sizes); }
  std::string element() { return among(elements); }
  Form anyForm(Kind kind);
  /// The form that the pattern forces on an operand, counted from the next; or else `otherwise`.
  Form formOr(Form otherwise, size_t ahead = 0);
  std::optional<Form> knownForm(mlir::Value variable);
  mlir::Value variableAt(size_t position) const;
  Made operand(const Form &form);
  Made freeValue(const Form &form);
  std::optional<Made> build(mlir::pdl::OperationOp pattern, llvm::StringRef name,
                            std::optional<Form> form, uint64_t scope, unsigned depth);
  Made emit(const std::string &text, const Form &form);
  bool imposeAttributes(mlir::Operation *function, mlir::Operation *&root);

  // SketchAround.cpp
  void buildNeighbours(const Rule &rule, bool areLater);
  void disturb();
  Made encloseInLoop(const Made &last);

  // SketchOps.cpp. Each gives an op's text, or nothing if the op cannot have such a result.
  static llvm::StringRef resultKinds(mlir::OperationName name);
  std::string index(int64_t number);
  std::string indices(llvm::ArrayRef<int64_t> bounds);
  std::string dynamicSizes(const Form &form);
  Shape permutation(size_t rank);
  std::string slice(const Form &part, Form &whole, bool isWholeFixed,
                    llvm::function_ref<void()> takeOperands);
  std::string grouping(const Form &coarse, Form &fine);
  std::string merging(const Form &fine, Form &coarse);
  std::string arithmetic(const Form &form, const std::string &a, const std::string &b);
  Text elementwiseOp(mlir::OperationName name, Form result);
  Text shapedOp(llvm::StringRef name, Form result);
  Text vectorOp(llvm::StringRef name, Form result);
  Text accessOp(llvm::StringRef name, Form result);
  Text packOp(bool packs, Form result);
  Text linalgOp(llvm::StringRef name, Form result);
  Text controlOp(llvm::StringRef name, Form result);

  const Vocabulary &vocabulary;
  mlir::MLIRContext *context;
  std::mt19937 &random;
  Shape sizes;
  std::vector<std::string> elements;
  unsigned daring, dynamism, usualRank;
  bool isLost = false;
  bool isRestless;     ///< Whether all offsets are dynamic.
  bool isTame = false; ///< No bound on a reordered sum speaks of overflow, so there must be none.
  Frame frame;
  std::string body;
  size_t lastOpAt = 0; ///< Where in the body.
  std::vector<Made> arguments, results;
  std::vector<Frame> built; ///< By the line of each op that a pattern stands for.
  std::map<std::pair<const void *, uint64_t>, std::vector<Made>> bound;
  unsigned names = 0;
};

} // namespace whittle::verifier
