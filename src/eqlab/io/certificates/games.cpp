#include "eqlab/io/certificates/games.hpp"

#include "eqlab/io/certificates/frame.hpp"

namespace eqlab {

Json matrix_game_certificate(const Matrix<Rational>& payoff, const GameSolution& solution) {
  Json rows = Json::array();
  for (std::size_t i = 0; i < payoff.rows(); ++i) rows.push_back(json_of(payoff.row(i)));
  return certificate(
      {{"kind", "matrix-game"}, {"matrix", std::move(rows)}, {"value", json_of(solution.value)}},
      {{"row", json_of(solution.row)}, {"column", json_of(solution.column)}});
}

}  // namespace eqlab
