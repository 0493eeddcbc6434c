// How the loaders say what is wrong.
//
// Code that cannot go on with an item (a line, a layer, a whole file) calls refuse(). The loop over
// those items runs each through FileProblems::attempt(), which notes the error and carries on.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lua-api/diagnostic.h"
#include "lua-api/names.h"

namespace scandeck {

struct LoadRefusal {
  int line = 0;
  std::string message;  // empty where the cause has been reported already
};

[[noreturn]] void refuse(int line, std::string message);
[[noreturn]] inline void refuse_quietly() { refuse(0, ""); }

// Refuses a name that is too long or is not UTF-8.
void check_name(std::string_view name, int line);
// Refuses a text file that begins with UTF-16's mark.
void refuse_utf16(std::string_view bytes);

// Errors or warnings. Past a number for one file, or for all, it says only that there are more.
class DiagnosticList {
 public:
  void add(std::string_view file, int line, std::string message);
  bool full(std::string_view file) const;
  std::vector<Diagnostic> take();  // by file, then by line

 private:
  std::vector<Diagnostic> list_;
  ByName<int> counts_;
};

struct Problems {
  DiagnosticList errors, warnings;
};

// The problems of one file.
class FileProblems {
 public:
  FileProblems(Problems& all, std::string_view file) : all_(all), file_(file) {}

  const std::string& file() const { return file_; }
  void error(int line, std::string message);
  void warn(int line, std::string message) { all_.warnings.add(file_, line, std::move(message)); }
  bool failed() const { return failed_; }

  // Runs one step and says whether it went through. Once no more errors would be listed for this
  // file, it runs nothing.
  template <typename Step>
  bool attempt(const Step& step) {
    if (full_) return false;
    try {
      step();
      return true;
    } catch (LoadRefusal& refusal) {
      error(refusal.line, std::move(refusal.message));
      return false;
    }
  }

 private:
  Problems& all_;
  std::string file_;
  bool failed_ = false, full_ = false;
};

}  // namespace scandeck
