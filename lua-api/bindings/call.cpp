#include "lua-api/bindings/call.h"

#include <algorithm>

#include <lauxlib.h>

#include "lua-api/api.h"
#include "lua-api/bindings/charges.h"

namespace scandeck {
namespace {

const ApiFunction& running_function(lua_State* lua) {
  return *std::ranges::find(api_functions(), fvalue(s2v(lua->ci->func.p)), &ApiFunction::call);
}

// A game's string in a message, cut so that the message stays short.
std::string quoted(std::string_view text) {
  constexpr std::size_t kMostBytes = 80;
  return '"' + std::string(text.substr(0, kMostBytes)) +
         (text.size() > kMostBytes ? "...\"" : "\"");
}

std::string_view string_at(lua_State* lua, int argument) {
  std::size_t length = 0;
  const char* bytes = lua_tolstring(lua, argument, &length);
  return {bytes, length};
}

std::string describe(lua_State* lua, int argument) {
  switch (lua_type(lua, argument)) {
    case LUA_TNONE:
      return "nothing";
    case LUA_TNIL:
      return "nil";
    case LUA_TSTRING:
      return quoted(string_at(lua, argument));
    case LUA_TNUMBER:
      if (std::isnan(lua_tonumber(lua, argument))) return "NaN";
      return std::string(string_at(lua, argument));
    default:
      return std::string("a ") + luaL_typename(lua, argument);
  }
}

}  // namespace

std::int64_t Call::whole_float(int argument, const char* expected) const {
  int whole = 0;
  const lua_Integer found =
      lua_type(lua, argument) == LUA_TNUMBER ? lua_tointegerx(lua, argument, &whole) : 0;
  if (whole == 0) reject(argument, expected);
  return found;
}

std::string_view Call::name(int argument) const {
  if (lua_type(lua, argument) != LUA_TSTRING) reject(argument, "a name");
  charge(charges::kName);
  return string_at(lua, argument);
}

std::string_view Call::text(int argument) const {
  if (lua_isstring(lua, argument) == 0) reject(argument, "a string");
  const std::string_view found = string_at(lua, argument);
  charge(found.size() * charges::kTextByte);
  return found;
}

int Call::look_up(int argument, const ByName<int>& table, std::string_view kind) const {
  const std::string_view wanted = name(argument);
  const auto found = table.find(wanted);
  if (found != table.end()) return found->second;
  fail_unknown(kind, wanted, [&table] {
    std::vector<std::string> known;
    for (const auto& entry : table) known.push_back(entry.first);
    return known;
  });
}

void Call::note_origin(std::size_t first_command, bool first_to_drop) const {
  const SourceLine origin = Sandbox::caller(lua);
  auto& origins = devices.origins->commands;
  std::fill(origins.begin() + first_command, origins.begin() + devices.scene.list.commands().size(),
            origin);
  if (first_to_drop) devices.origins->first_dropped = origin;
}

void Call::reject(int argument, std::string_view expected) const {
  const ApiParameter parameter = parse_parameters(running_function(lua).parameters)[argument - 1];
  fail("argument " + std::to_string(argument) + " (" + std::string(parameter.name) + ") must be " +
       std::string(expected) + ", not " + describe(lua, argument));
}

void Call::fail(std::string_view reason) const {
  charge(charges::kError);
  const std::string message = std::string(running_function(lua).name) + ": " + std::string(reason);
  luaL_error(lua, "%s", message.c_str());
  __builtin_unreachable();
}

void Call::fail_unknown(std::string_view kind, std::string_view unknown,
                        const std::function<std::vector<std::string>()>& known) const {
  charge(charges::kError);
  const std::string message = std::string(running_function(lua).name) + ": there is no " +
                              std::string(kind) + " named " + quoted(unknown);
  Sandbox::raise_unknown_name(lua, message, unknown, known);
}

}  // namespace scandeck
