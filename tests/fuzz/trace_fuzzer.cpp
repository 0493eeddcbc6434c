// The trace reader. Each input is read as it is, and again with the checksum that a forger would
// give it, since no mutation gets past a SHA-256.
#include <algorithm>
#include <cstdint>

#include "sim/console/trace.h"
#include "tests/fuzz/harness.h"

namespace scandeck {
namespace {

constexpr std::size_t kChecksumOffset = 56, kChecksumBytes = 8;

void check(std::string_view bytes) {
  const auto result = read_trace(bytes);
  if (const Trace* trace = std::get_if<Trace>(&result)) {
    expect(trace->inputs.size() <= kMaxTraceVideoFrames, "the limit on frames");
    expect(write_trace(*trace) == bytes, "a play has one encoding");
  } else {
    const auto& refusal = std::get<Refusal>(result);
    expect(!refusal.reason.empty() && !refusal.message.empty(), "a refusal says why");
  }
}

std::string sealed(std::string bytes) {
  std::fill_n(&bytes[kChecksumOffset], kChecksumBytes, 0);
  std::copy_n(sha256(bytes).begin(), kChecksumBytes, &bytes[kChecksumOffset]);
  return bytes;
}

}  // namespace
}  // namespace scandeck

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  using namespace scandeck;
  expect(sealed(write_trace({})) == write_trace({}), "this harness seals as the writer does");
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace scandeck;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  check(bytes);
  if (size >= kChecksumOffset + kChecksumBytes) check(sealed(std::string(bytes)));
  return 0;
}
