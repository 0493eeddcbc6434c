// What the API's table says, written for people and for editors.
#pragma once

#include <string>

#include "lua-api/api.h"

namespace scandeck {

// Its help, and where it may be called.
std::string help_of(const ApiFunction& function);

std::string api_reference_markdown();  // the tables of docs/api.md
std::string api_stubs_lua();           // annotations for the Lua language server

}  // namespace scandeck
