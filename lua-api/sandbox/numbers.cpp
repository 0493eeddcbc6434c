// The C library's work on numbers, charged by its size, and with one NaN in place of many.

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "lua-api/sandbox/hooks.h"

namespace scandeck::vm {
namespace {

int binary_exponent(double value) {
  return static_cast<int>(std::bit_cast<std::uint64_t>(value) >> 52 & 0x7ff) - 1023;
}

// Between binary and decimal, the work grows with the distance from 1.
Ticks conversion_ticks(double value) {
  const bool has_digits = value != 0 && std::isfinite(value);
  return kFloatTextTicks + (has_digits ? kValueTicks * std::abs(binary_exponent(value)) : 0);
}

template <typename Value>
int print_charged(char* buffer, std::size_t size, const char* format, Value value, Ticks ticks) {
  const int length = std::snprintf(buffer, size, format, value);
  charge(ticks + kDigitTicks * length);
  return length;
}

}  // namespace

int format_value(char* buffer, std::size_t size, const char* format, double value) {
  return print_charged(buffer, size, format, one_nan(value), conversion_ticks(value));
}

int format_value(char* buffer, std::size_t size, const char* format, long long value) {
  if (std::strcmp(format, LUA_INTEGER_FMT) != 0) {
    return print_charged(buffer, size, format, value, kFormatTicks);
  }
  const int length = std::to_chars(buffer, buffer + size, value).ptr - buffer;  // much the faster
  charge(kFormatTicks + kDigitTicks * length);
  return length;
}

int format_value(char* buffer, std::size_t size, const char* format, int value) {
  return print_charged(buffer, size, format, value, kFormatTicks);
}

int format_value(char* buffer, std::size_t size, const char* format, const void* value) {
  return print_charged(buffer, size, format, value, kFormatTicks);
}

double parse_float(const char* text, char** end) {
  const double value = std::strtod(text, end);
  // Finding that a number is out of range takes as long as reading the smallest.
  const bool lost = std::isinf(value) || (value == 0 && std::strpbrk(text, "123456789") != nullptr);
  charge(conversion_ticks(lost ? std::numeric_limits<double>::min() : value) +
         kInstructionTicks * (*end - text));
  return value;
}

double remainder(double dividend, double divisor) {
  if (std::isfinite(dividend)) {
    owe(kByteTicks * std::max(0, binary_exponent(dividend) - binary_exponent(divisor)));
  }
  return std::fmod(dividend, divisor);
}

}  // namespace scandeck::vm
