// Ldim of a given matrix. Z3 gets the columns as bit-vectors and the definition of a shattered tree
// as a recursive function, and does the whole search by unfolding it. The query is written as
// SMT-LIB, so that the exported file is the very text that Z3 read.

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "smt/session.hpp"

namespace eqlab::smt {
namespace {

constexpr std::size_t kLdimRows = 8192;
/// (instance, label) pairs, and those times rows.
constexpr std::size_t kLdimCells = 10'000;
constexpr std::size_t kLdimBits = 4'000'000;
constexpr std::size_t kInstancesPerFunction = 8;

/// The rows that give one label to one instance.
using RowList = std::vector<std::size_t>;
/// The cells of one instance, smallest first.
using Partition = std::vector<RowList>;

/// The distinct ways in which an instance splits the rows, the most even first: a deep tree is then
/// found sooner.
std::vector<Partition> partitions_of(const Rows& rows, const Session& session) {
  std::set<Partition> distinct;
  std::size_t total = 0;
  for (std::size_t x = 0; x < rows.front().size(); ++x) {
    session.check();
    std::map<unsigned, RowList> cells;
    for (std::size_t r = 0; r < rows.size(); ++r) cells[rows[r][x]].push_back(r);
    if (cells.size() < 2) continue;
    Partition partition;
    for (auto& [label, cell] : cells) partition.push_back(std::move(cell));
    std::ranges::sort(partition, {},
                      [](const RowList& cell) { return std::pair(cell.size(), cell.front()); });
    if (distinct.insert(partition).second) total += partition.size();
    if (total > kLdimCells || total * rows.size() > kLdimBits) {
      throw Undecided("the class has too many distinct columns for Z3");
    }
  }
  std::vector<Partition> ordered(distinct.begin(), distinct.end());
  std::ranges::sort(ordered, std::greater(), [](const Partition& cells) {
    return std::pair<std::size_t, const Partition&>(cells[cells.size() - 2].size(), cells);
  });
  return ordered;
}

/// Writes sets of rows as bit-vectors, with row r at bit r.
class RowSets {
 public:
  explicit RowSets(std::size_t rows)
      : field_(rows < 255 ? 8 : 16), width_(std::max<std::size_t>(32, (rows + 15) / 16 * 16)) {}

  [[nodiscard]] std::string sort() const { return fmt::format("(_ BitVec {})", width_); }
  [[nodiscard]] std::string number(std::size_t value) const {
    return fmt::format("(_ bv{} {})", value, width_);
  }

  template <class Member>
  [[nodiscard]] std::string set(const Member& member) const {
    std::string text = "#x";
    for (std::size_t low = width_; low > 0;) {
      low -= 4;
      unsigned digit = 0;
      for (unsigned bit = 0; bit < 4; ++bit) digit |= (member(low + bit) ? 1U : 0U) << bit;
      text += "0123456789abcdef"[digit];
    }
    return text;
  }

  /// The number of rows in V: bits are added in pairs until each field holds its own count, and
  /// the sum of the fields is the remainder modulo 2^field - 1.
  [[nodiscard]] std::string size_of_v() const {
    std::string body = fmt::format("(bvurem V {})", number((std::size_t{1} << field_) - 1));
    for (std::size_t span = field_ / 2; span > 0; span /= 2) {
      const std::string even = set([&](std::size_t bit) { return bit / span % 2 == 0; });
      const char* sum = span == 1   ? "(bvsub V (bvand (bvlshr V {0}) {1}))"
                        : span == 2 ? "(bvadd (bvand V {1}) (bvand (bvlshr V {0}) {1}))"
                                    : "(bvand (bvadd V (bvlshr V {0})) {1})";
      body = fmt::format("(let ((V {}))\n  {})", fmt::format(fmt::runtime(sum), number(span), even),
                         body);
    }
    return body;
  }

 private:
  std::size_t field_;
  std::size_t width_;
};

/// Recursive functions of a set V and a depth e. Each is short, because Z3 cannot be interrupted
/// while it reads one, and takes a time that grows steeply with its length. `ite` stands for "and"
/// and "or" throughout, because Z3 unfolds only the branch that it takes.
struct SplitFunctions {
  const RowSets& sets;
  std::string signatures;
  std::string bodies;

  /// Returns a call of the new function.
  std::string define(const std::string& name, const std::string& body) {
    signatures += fmt::format("\n   ({0} ((V {1}) (e {1})) Bool)", name, sets.sort());
    bodies += fmt::format("\n   ; {}\n   {}", name, body);
    return fmt::format("({} V e)", name);
  }

  /// Two cells of instance x, cut down to V, shatter trees of depth e.
  std::string two_cells_shatter(std::size_t x, const Partition& cells) {
    std::vector<std::string> part;
    for (const RowList& cell : cells) {
      const auto in_cell = [&](std::size_t r) { return std::ranges::binary_search(cell, r); };
      part.push_back(fmt::format("(bvand V {})", sets.set(in_cell)));
    }
    const std::size_t last = part.size() - 1;
    // Among the cells after the i-th: one of them shatters; two of them do.
    std::string one = fmt::format("(shatters {} e)", part[last]);
    std::string two = fmt::format("(both {} {} e)", part[last - 1], part[last]);
    for (std::size_t i = last - 1; i-- > 0;) {
      one = define(fmt::format("one_of_{}_from_{}", x, i + 1),
                   fmt::format("(ite (shatters {} e) true {})", part[i + 1], one));
      two = define(fmt::format("two_of_{}_from_{}", x, i),
                   fmt::format("(ite (shatters {} e) {} {})", part[i], one, two));
    }
    return two;
  }

  /// Two cells of some instance do.
  std::string some_instance_splits(const std::vector<Partition>& partitions) {
    std::string later = "false";
    for (std::size_t x = partitions.size(); x-- > 0;) {
      later = fmt::format("(ite {} true\n   {})", two_cells_shatter(x, partitions[x]), later);
      if (x % kInstancesPerFunction == 0) later = define(fmt::format("instance_from_{}", x), later);
    }
    return later;
  }
};

std::string shattering_definitions(const std::vector<Partition>& partitions, const RowSets& sets) {
  SplitFunctions functions{sets};
  const std::string some_instance = functions.some_instance_splits(partitions);
  return fmt::format(R"((set-logic ALL)
; A set of rows has row r at bit r. This counts them.
(define-fun-rec size ((V {set})) {set}
  {size})
(define-funs-rec
  ((shatters ((V {set}) (d {set})) Bool)
   (both ((A {set}) (B {set}) (d {set})) Bool)
   (splits ((V {set}) (d {set})) Bool){signatures})
  (; V shatters a tree of depth d.
   (ite (bvult (size V) (bvshl {one} d)) false (splits V d))
   ; So do both A and B. The smaller is tried first.
   (let ((a (size A)) (b (size B)) (leaves (bvshl {one} d)))
     (ite (bvult a leaves) false (ite (bvult b leaves) false
       (ite (bvule a b) (ite (splits A d) (splits B d) false)
                        (ite (splits B d) (splits A d) false)))))
   ; For non-empty V: d is 0, or two labels of some instance each leave a tree of depth d - 1.
   (ite (= d {zero}) true (let ((e (bvsub d {one}))) {some_instance})){bodies}))
)",
                     fmt::arg("set", sets.sort()), fmt::arg("size", sets.size_of_v()),
                     fmt::arg("zero", sets.number(0)), fmt::arg("one", sets.number(1)),
                     fmt::arg("signatures", functions.signatures),
                     fmt::arg("bodies", functions.bodies),
                     fmt::arg("some_instance", some_instance));
}

}  // namespace

Result prove_ldim(const Rows& rows, unsigned depth, const Control& control) {
  if (depth > kDeepestTree) throw std::invalid_argument("prove_ldim: the depth is out of range");
  std::string scope = fmt::format("Ldim >= {0} and Ldim <= {0}, from the raw matrix", depth);
  return in_session(std::move(scope), control, [&](Session& session, Result& result) {
    result.lemmas = {"counting: a set that shatters a tree of depth d has at least 2^d rows"};
    if (rows.size() > kLdimRows) {
      throw Undecided(fmt::format("Z3 is given at most {} hypotheses", kLdimRows));
    }
    const RowSets sets(rows.size());
    const std::string all = sets.set([&](std::size_t r) { return r < rows.size(); });
    const std::string query =
        shattering_definitions(partitions_of(rows, session), sets) +
        fmt::format("(assert (or (not (shatters {0} {1}))\n            (shatters {0} {2})))\n", all,
                    sets.number(depth), sets.number(depth + 1));
    if (control.smt2 != nullptr) {
      *control.smt2 = smt2_comments(result, "unsat proves the value.") + query + "(check-sat)\n";
    }

    const z3::expr wrong = session.context().parse_string(query.c_str())[0];
    const auto holds = [&](const z3::expr& formula) {
      z3::solver solver = session.solver("simplify");
      solver.add(formula);
      return session.satisfiable(solver);
    };
    if (holds(wrong.arg(0))) {
      result.reason = fmt::format("no tree of depth {} is shattered", depth);
    } else if (holds(wrong.arg(1))) {
      result.reason = fmt::format("a tree of depth {} is shattered", depth + 1);
    }
    result.outcome = result.reason.empty() ? Outcome::kProved : Outcome::kRefuted;
  });
}

}  // namespace eqlab::smt
