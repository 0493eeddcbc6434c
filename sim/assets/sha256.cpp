#include "sim/assets/sha256.h"

#include <sha2.h>

namespace scandeck {

Sha256 sha256(std::string_view bytes) {
  SHA2_CTX context;
  SHA256Init(&context);
  SHA256Update(&context, reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  Sha256 hash;
  SHA256Final(hash.data(), &context);
  return hash;
}

std::string to_hex(const Sha256& hash) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string hex;
  for (const std::uint8_t byte : hash) hex += {kDigits[byte >> 4], kDigits[byte & 15]};
  return hex;
}

}  // namespace scandeck
