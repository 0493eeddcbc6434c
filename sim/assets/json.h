// JSON as the loaders need it: members in file order, a line for every value, and eight bytes of
// memory for most. Asking for a value as the wrong type is refused (problems.h) in words that name
// its key, so a loader only says what it wants:
//
//   const JsonDocument document(text);
//   const auto width = document.root()["size"]["w"].integer(1, 4096);
//   for (const Json layer : document.root()["layers"].items()) ...
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace scandeck {

class JsonDocument;

// A value in a document, or a member that is not there.
class Json {
 public:
  enum class Type : std::uint8_t { kAbsent, kBoolean, kInteger, kReal, kString, kArray, kObject };

  Type type() const;  // null counts as absent
  bool present() const { return type() != Type::kAbsent; }
  int line() const;
  std::string_view key() const { return key_; }  // an array's item has the array's key

  Json operator[](std::string_view key) const;  // takes time in proportion to the members

  bool boolean() const;
  std::int64_t integer(std::int64_t lowest = INT64_MIN, std::int64_t highest = INT64_MAX) const;
  double number() const;
  std::string_view string() const;

  // These give the fallback if the value is absent.
  bool boolean_or(bool fallback) const { return present() ? boolean() : fallback; }
  double number_or(double fallback) const { return present() ? number() : fallback; }
  std::string_view string_or(std::string_view fallback) const {
    return present() ? string() : fallback;
  }

  // Is its own iterator, for a range-based loop.
  class Items {
   public:
    Items begin() const { return *this; }
    Items end() const { return *this; }
    bool operator!=(const Items& other) const { return at_ != other.end_; }
    Json operator*() const;
    void operator++();
    std::size_t count() const;

   private:
    friend Json;
    const JsonDocument* document_ = nullptr;
    std::uint32_t at_ = 0, end_ = 0;
    bool keyed_ = false;
    std::string_view key_;
  };
  Items items() const;  // of an array or an object; none if absent

 private:
  friend JsonDocument;
  Json(const JsonDocument* document, std::uint32_t at, std::string_view key, bool missing = false)
      : document_(document), at_(at), missing_(missing), key_(key) {}
  [[noreturn]] void refuse_as(const std::string& wanted) const;
  std::uint32_t payload() const;

  const JsonDocument* document_;
  std::uint32_t at_;  // of a missing member, its object's
  bool missing_;
  std::string_view key_;
};

class JsonDocument {
 public:
  explicit JsonDocument(std::string_view text);  // refuses bad syntax and deep nesting
  Json root() const { return {this, 0, ""}; }

 private:
  friend Json;
  class Builder;

  // In file order, each member after its key.
  struct Node {
    std::uint32_t type : 3;
    std::uint32_t wide : 1;  // an integer that is in integers_
    std::uint32_t line : 28;
    std::uint32_t payload;  // the value, its place in a table, or the node after a container
  };
  std::string_view string_at(std::uint32_t node) const;
  std::uint32_t node_after(std::uint32_t node) const;

  std::deque<Node> nodes_;  // a vector would hold its old and new memory at once as it grows
  std::deque<std::int64_t> integers_;
  std::deque<double> reals_;
  std::string characters_;
  std::vector<std::uint32_t> string_starts_{0};
};

}  // namespace scandeck
