#include "sim/tools/api_docs.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <iterator>

namespace scandeck {
namespace {

std::string contents_of(const char* path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

void expect_fresh(const char* path, const std::string& wanted) {
  if (std::getenv("SCANDECK_UPDATE") != nullptr) std::ofstream(path, std::ios::binary) << wanted;
  EXPECT_TRUE(contents_of(path) == wanted) << path << " is stale: run `make api-docs`";
}

TEST(ApiDocs, TheReferencePageIsFresh) {
  const std::string page = contents_of("docs/api.md");
  const std::string_view marker = "-->\n";
  ASSERT_NE(page.find(marker), std::string::npos);
  expect_fresh("docs/api.md",
               page.substr(0, page.find(marker) + marker.size()) + api_reference_markdown());
}

TEST(ApiDocs, TheEditorStubsAreFresh) {
  expect_fresh("games/starter/types/scandeck.lua", api_stubs_lua());
}

}  // namespace
}  // namespace scandeck
