#include "sim/assets/json.h"

#include <cmath>

#include "sim/assets/problems.h"
#include "sim/assets/text.h"

namespace scandeck {

std::string_view JsonDocument::string_at(std::uint32_t node) const {
  const std::uint32_t number = nodes_[node].payload;
  const std::uint32_t start = string_starts_[number];
  return std::string_view(characters_).substr(start, string_starts_[number + 1] - start);
}

std::uint32_t JsonDocument::node_after(std::uint32_t node) const {
  return static_cast<Json::Type>(nodes_[node].type) >= Json::Type::kArray ? nodes_[node].payload
                                                                          : node + 1;
}

Json::Type Json::type() const {
  return missing_ ? Type::kAbsent : static_cast<Type>(document_->nodes_[at_].type);
}

int Json::line() const { return static_cast<int>(document_->nodes_[at_].line); }

std::uint32_t Json::payload() const { return document_->nodes_[at_].payload; }

void Json::refuse_as(const std::string& wanted) const {
  const std::string subject = key_.empty() ? "this JSON value" : in_quotes(key_);
  refuse(line(), subject + (missing_ ? " is missing; it must be " : " must be ") + wanted);
}

Json Json::operator[](std::string_view key) const {
  if (type() != Type::kObject) refuse_as("an object, in { }");
  Json found(document_, at_, key, true);
  for (const Json member : items()) {
    if (member.key_ == key) found = member;
  }
  return found;
}

bool Json::boolean() const {
  if (type() != Type::kBoolean) refuse_as("true or false");
  return payload() != 0;
}

std::int64_t Json::integer(std::int64_t lowest, std::int64_t highest) const {
  std::optional<std::int64_t> value;
  if (type() == Type::kInteger) {
    value = document_->nodes_[at_].wide != 0 ? document_->integers_[payload()] : payload();
  } else if (type() == Type::kReal) {
    const double real = number();
    if (real == std::floor(real) && std::abs(real) < 0x1p53)
      value = static_cast<std::int64_t>(real);
  }
  if (value && *value >= lowest && *value <= highest) return *value;
  std::string wanted = "a whole number";
  if (lowest != INT64_MIN) wanted += " from " + std::to_string(lowest);
  if (highest != INT64_MAX) wanted += " to " + std::to_string(highest);
  refuse_as(value ? wanted + ", not " + std::to_string(*value) : wanted);
}

double Json::number() const {
  if (type() == Type::kInteger) return static_cast<double>(integer());
  if (type() != Type::kReal) refuse_as("a number");
  return document_->reals_[payload()];
}

std::string_view Json::string() const {
  if (type() != Type::kString) refuse_as("a string, in double quotes");
  return document_->string_at(at_);
}

Json::Items Json::items() const {
  Items items;
  if (!present()) return items;
  if (type() < Type::kArray) refuse_as("a list, in [ ]");
  items.document_ = document_;
  items.at_ = at_ + 1;
  items.end_ = payload();
  items.keyed_ = type() == Type::kObject;
  items.key_ = key_;
  return items;
}

Json Json::Items::operator*() const {
  return keyed_ ? Json(document_, at_ + 1, document_->string_at(at_)) : Json(document_, at_, key_);
}

void Json::Items::operator++() { at_ = document_->node_after(keyed_ ? at_ + 1 : at_); }

std::size_t Json::Items::count() const {
  std::size_t count = 0;
  for (Items item = *this; item != *this; ++item) ++count;
  return count;
}

}  // namespace scandeck
