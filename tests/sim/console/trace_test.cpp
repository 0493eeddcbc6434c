#include "sim/console/input_script.h"
#include "sim/console/random_input.h"
#include "sim/console/verifier.h"
#include "tests/sim/sample_game.h"

namespace scandeck {
namespace {

std::string_view reason_against(std::string_view bytes) {
  const auto read = read_trace(bytes);
  return std::holds_alternative<Refusal>(read) ? std::get<Refusal>(read).reason : "none";
}

// As a forger would, who has read the format.
std::string resealed(std::string bytes) {
  bytes[53] = static_cast<char>(bytes.size() - 64);
  bytes.replace(56, 8, 8, '\0');
  const Sha256 hash = sha256(bytes);
  std::copy_n(hash.begin(), 8, bytes.begin() + 56);
  return bytes;
}

TEST(Trace, ReadsBackWhatWasWritten) {
  Inputs sparse(kMaxTraceVideoFrames);
  sparse.back() = {1, 255};
  for (const Inputs& inputs : {Inputs(), Inputs{{3, 4}}, random_input(1, 5000), sparse}) {
    const Trace trace{sha256("game"), INT64_MIN, inputs};
    const Trace read = std::get<Trace>(read_trace(write_trace(trace)));
    EXPECT_TRUE(read.inputs == inputs);
    EXPECT_EQ(read.game_hash, trace.game_hash);
    EXPECT_EQ(read.claimed_score, INT64_MIN);
  }
}

TEST(Trace, AMinuteOfTenChangesASecondOnBothPadsFitsInTwoAndAHalfKilobytes) {
  Inputs inputs;
  for (int change = 1; change <= 600; ++change) {
    inputs.insert(inputs.end(), 6, {static_cast<Buttons>(change), static_cast<Buttons>(~change)});
  }
  EXPECT_LE(write_trace({.inputs = inputs}).size(), 2500U);
}

TEST(Trace, EveryCutAndEveryChangedByteIsRefused) {
  const std::string good = write_trace({sha256("game"), 7, random_input(2, 200)});
  for (std::size_t at = 0; at < good.size(); ++at) {
    EXPECT_EQ(reason_against(good.substr(0, at)), "truncated") << at;
    std::string changed = good;
    changed[at] ^= 1;
    EXPECT_NE(reason_against(changed), "none") << at;
    if (at >= 56) {
      EXPECT_EQ(reason_against(changed), "altered") << at;
    }
  }
  EXPECT_EQ(reason_against(good + '\0'), "altered");
  EXPECT_EQ(reason_against("0 RIGHT\n"), "not-a-trace");
  EXPECT_EQ(reason_against(std::string(good).replace(6, 1, "\x02")), "newer-format");
  EXPECT_EQ(reason_against(write_trace({.inputs = Inputs(kMaxTraceVideoFrames + 1)})), "too-long");
}

TEST(Trace, APlayHasOneEncoding) {
  using namespace std::string_literals;
  const std::string header = write_trace({.inputs = Inputs(10)});
  EXPECT_EQ(reason_against(resealed(header + "\x02\x01")), "none");
  for (const std::string& records :
       {"\x02\x00"s, "\x82\x00\x01"s, "\x02\x01\x00\x02"s, "\x03\x01\x00\x01"s, "\x14\x01"s,
        "\x02"s, "\xff\xff\xff\xff\xff\x01\x01"s}) {
    EXPECT_EQ(reason_against(resealed(header + records)), "altered");
  }
}

std::string verdict_on(const std::string& lua, Trace trace) {
  const auto game = sample_game(lua);
  if (trace.game_hash == Sha256{}) trace.game_hash = game->hash;
  Verifier verifier(game, write_trace(trace));
  while (verifier.advance(1000)) {
  }
  return verifier.valid() ? "valid" : std::string(verifier.refusal()->reason);
}

TEST(Verifier, BelievesOnlyTheScoreThatItReproduces) {
  const std::string adder = "n = 0 function _update() n = n + pad.get() sys.score(n) end";
  const Inputs inputs = {{1, 0}, {0, 16}, {2, 0}};
  EXPECT_EQ(verdict_on(adder, {{}, 19, inputs}), "valid");
  EXPECT_EQ(verdict_on(adder, {{}, 20, inputs}), "false-claim");
  EXPECT_EQ(verdict_on(adder, {{}, std::nullopt, inputs}), "false-claim");
  EXPECT_EQ(verdict_on(adder, {sha256("other"), 19, inputs}), "other-game");
  EXPECT_EQ(verdict_on("", {{}, std::nullopt, Inputs(5000)}), "valid");
  EXPECT_EQ(verdict_on(adder + " function _draw() assert(n < 19) end", {{}, 19, inputs}),
            "game-error");
}

TEST(InputScript, HoldsEachLinesButtonsUntilTheNext) {
  const auto read = read_input_script(
      "in", "\xEF\xBB\xBF# go\r\n1\tright + A  # now\r\n\r\n3 -\r\n4 SELECT\r\n99 B", 6);
  EXPECT_TRUE(std::get<Inputs>(read) ==
              (Inputs{{0, 0}, {18, 0}, {18, 0}, {0, 0}, {128, 0}, {128, 0}}));
}

TEST(InputScript, AWrongLineIsNamed) {
  for (const char* line : {"x A", "-1 A", "7 JUMP", "7", "7 A+", "7 A B", "5 A"}) {
    const auto read = read_input_script("in", "5 -\n\n" + std::string(line), 2);
    ASSERT_TRUE(std::holds_alternative<Diagnostic>(read)) << line;
    EXPECT_EQ(std::get<Diagnostic>(read).line, 3);
  }
}

TEST(RandomInput, PressesStartAndAEarlyAndOnlyGrowsAtItsEnd) {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    const Inputs early = random_input(seed, 31);
    Buttons seen = 0;
    for (const Pads& pads : early) seen |= pads[0];
    EXPECT_EQ(seen & (kButtonStart | kButtonA), kButtonStart | kButtonA);
    EXPECT_TRUE(std::equal(early.begin(), early.end(), random_input(seed, 600).begin()));
  }
  EXPECT_FALSE(random_input(1, 100) == random_input(2, 100));
}

}  // namespace
}  // namespace scandeck
