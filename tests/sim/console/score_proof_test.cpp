#include "sim/console/score_proof.h"

#include "tests/sim/sample_game.h"

namespace scandeck {
namespace {

constexpr Pads kNone{}, kTap{16, 0};

ScoreProof proven(const Inputs& inputs, std::int64_t score) {
  const auto game = sample_game(R"(local points = 0 sys.score(0) function _update()
    if pad.pressed() == pad.A then points = points + 1 sys.score(points) end end)");
  ScoreProof proof(game, write_trace({game->hash, score, inputs}));
  while (proof.advance(1000)) {
  }
  EXPECT_TRUE(proof.verifier().valid());
  return proof;
}

TEST(ScoreProof, KeepsAPlayAsFarAsItsScore) {
  const Inputs scoring = {kNone, kTap, kNone, kTap};
  Inputs padded = scoring;
  padded.insert(padded.end(), 500, {1, 2});
  EXPECT_TRUE(proven(padded, 2).scoring_trace().inputs == scoring);
  EXPECT_TRUE(proven(Inputs(500, {1, 2}), 0).scoring_trace().inputs.empty());
}

TEST(ScoreProof, HashesTheScoreAndTheInputsThatEarnedIt) {
  const Sha256 expected = sha256(std::string_view("2:\x10\0\0\0\x10\0", 8));
  EXPECT_EQ(proven({kTap, kNone, kTap}, 2).play_hash(), expected);
  EXPECT_EQ(proven({kNone, kNone, kTap, kNone, kTap, {1, 0}}, 2).play_hash(), expected);
  EXPECT_NE(proven({kTap, kNone, kNone, kTap}, 2).play_hash(), expected);
}

}  // namespace
}  // namespace scandeck
