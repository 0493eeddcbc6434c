// JavaScript values with a C++ type of their own, so that each can be given a TypeScript type with
// emscripten::register_type(). A plain emscripten::val comes out as `any`.
#pragma once

#include <emscripten/val.h>

#include <vector>

namespace scandeck {

// A handle: copies refer to the same object.
struct JsValue : emscripten::val {
  JsValue() = default;
  explicit JsValue(const emscripten::val& value) : emscripten::val(value) {}
};

template <class Item>
struct JsArray : JsValue {
  using JsValue::JsValue;

  std::vector<Item> to_vector() const { return emscripten::vecFromJSArray<Item>(*this); }
};

// A Uint8Array, or undefined.
struct OptionalBytes : JsValue {
  using JsValue::JsValue;
};

}  // namespace scandeck
