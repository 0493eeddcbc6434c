// The files handed to the loader: it finds them by exact name, remembers which were read, and
// hashes those.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "sim/assets/game.h"
#include "sim/formats/file_name.h"
#include "sim/formats/problems.h"

namespace scandeck {

class SourceFolder {
 public:
  // Reports the names that the console would read if their case were right.
  SourceFolder(const GameFiles& files, Problems& problems);

  bool within_limits() const;  // reports an error if not

  bool has(std::string_view name) const { return files_.contains(name); }
  std::vector<std::string> names_ending(std::string_view extension) const;  // sorted

  // Refuses a missing file, with a message only the first time. `need` ends the message.
  void require(std::string_view name, int line, const std::string& need);

  // These take a file that exists, and mark it as read.
  std::string_view read_bytes(std::string_view name);
  std::string read_text(std::string_view name);  // normalised; refuses UTF-16

  std::vector<std::string> names_read() const { return {read_.begin(), read_.end()}; }
  void report_case_collisions() const;
  Sha256 hash() const;

 private:
  ByName<std::string_view> files_;
  ByName<std::vector<std::string>> by_folded_name_;
  std::set<std::string> read_;
  std::set<std::string> reported_;  // missing or misspelt, with the case folded
  Problems& problems_;
};

}  // namespace scandeck
