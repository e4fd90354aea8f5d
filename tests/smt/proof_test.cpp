#include "smt/proof.hpp"

#include <gmock/gmock.h>

namespace eqlab::smt {
namespace {

class SmtProof : public ::testing::Test {
 protected:
  Control control_;
  Session session_{control_};
  Proof proof_{session_};
  z3::expr x_ = proof_.context().real_const("x");
};

TEST_F(SmtProof, AcceptsValidSteps) {
  proof_.conclude(x_ > 0, {proof_.derive(x_ > 1, {proof_.assume(x_ > 2)})});
  EXPECT_TRUE(proof_.valid());
}

TEST_F(SmtProof, AWrongStepProvesNothing) {
  proof_.conclude(x_ > 3, {proof_.derive(x_ > 4, {proof_.assume(x_ > 2)})});
  EXPECT_FALSE(proof_.valid());
}

TEST_F(SmtProof, AnOpaqueTermHasAnyValue) {
  const z3::expr one_or_zero = proof_.indicator(x_ > 0);
  proof_.conclude(one_or_zero >= 0, {}, {one_or_zero});
  EXPECT_FALSE(proof_.valid());
}

TEST_F(SmtProof, ContradictoryPremisesAreNoProof) {
  proof_.conclude(x_ == 7, {proof_.assume(x_ > 2), proof_.assume(x_ < 1)});
  EXPECT_THROW(static_cast<void>(proof_.valid()), Undecided);
}

TEST_F(SmtProof, PremisesMustAllowANonDegenerateCase) {
  proof_.exhibit(x_ > 0);
  proof_.conclude(x_ <= 1, {proof_.assume(x_ == 0)});
  EXPECT_THROW(static_cast<void>(proof_.valid()), Undecided);
}

}  // namespace
}  // namespace eqlab::smt
