#include <algorithm>
#include <cstdio>

#include "lua-api/sandbox/machine.h"
#include "lua-api/sandbox/paths.h"

namespace scandeck::vm {
namespace {

constexpr std::size_t kLongestKeyShown = 40;

bool is_identifier(std::string_view text) {
  const auto is_letter = [](char c) { return c == '_' || ((c | 32) >= 'a' && (c | 32) <= 'z'); };
  return !text.empty() && is_letter(text[0]) &&
         std::ranges::all_of(text, [&](char c) { return is_letter(c) || (c >= '0' && c <= '9'); });
}

std::string describe_key(const TValue* key) {
  if (ttisinteger(key)) return std::to_string(ivalue(key));
  if (ttisboolean(key)) return ttistrue(key) ? "true" : "false";
  if (ttisstring(key)) {
    const std::string_view text = text_of(tsvalue(key));
    return '"' + std::string(text.substr(0, kLongestKeyShown)) +
           (text.size() > kLongestKeyShown ? "...\"" : "\"");
  }
  if (!ttisfloat(key)) return std::string("<") + ttypename(ttype(key)) + ">";
  char text[32];
  std::snprintf(text, sizeof text, LUA_NUMBER_FMT, fltvalue(key));
  return text;
}

}  // namespace

Step name_slot(const Step& step) {
  if (step.kind != Step::kSlot || !isLua(step.call)) return step;
  const Proto* code = ci_func(step.call)->p;
  const char* name =
      luaF_getlocalname(code, ivalue(&step.key), pcRel(step.call->u.l.savedpc, code));
  if (name == nullptr || name[0] == '(') return step;
  return {.kind = Step::kVariable, .variable = name};
}

std::string extend_path(const std::string& path, const Step& step) {
  switch (step.kind) {
    case Step::kVariable:
      return step.variable;
    case Step::kModule: {
      const std::string_view file = text_of(tsvalue(&step.key));
      return "require(\"" + std::string(file.substr(0, file.rfind('.'))) + "\")";
    }
    case Step::kMetatable:
      return "getmetatable(" + path + ")";
    case Step::kInKey:
      return "(a key of " + path + ")";
    case Step::kSlot:
    case Step::kWithin:
      return path;
    case Step::kKey:
      break;
  }
  if (!ttisshrstring(&step.key) || !is_identifier(text_of(tsvalue(&step.key)))) {
    return path + "[" + describe_key(&step.key) + "]";
  }
  return (path == LUA_GNAME ? "" : path + ".") + getstr(tsvalue(&step.key));
}

}  // namespace scandeck::vm
