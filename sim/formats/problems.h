// How readers and loaders report errors.
//
// Code that cannot go on with an item (a line, a layer, a whole file) calls refuse(). The loop over
// those items runs each through FileProblems::attempt(), which records the error and continues.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sim/formats/diagnostic.h"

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

// Errors or warnings, capped for each file and in all. A last entry says that there are more.
class DiagnosticList {
 public:
  void add(std::string_view file, int line, std::string message);
  bool full(std::string_view file) const;
  std::vector<Diagnostic> take();  // by file, then by line

 private:
  std::vector<Diagnostic> list_;
  std::map<std::string, int, std::less<>> counts_;  // by file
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

  // Runs one step and returns whether it succeeded. Once this file's errors reach their cap, it
  // skips the step.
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

// Runs `read(FileProblems&)` on a file of its own. Returns the document, or nullopt on any error.
template <typename Read>
auto read_if_valid(const Read& read) {
  Problems all;
  FileProblems problems(all, "");
  std::optional<decltype(read(problems))> document;
  problems.attempt([&] { document = read(problems); });
  if (problems.failed()) document.reset();
  return document;
}

// Counts something against a limit that several files share. Only its first refusal has a message.
class Allowance {
 public:
  Allowance(std::int64_t limit, std::string message) : left_(limit), message_(std::move(message)) {}

  void take(std::int64_t amount, int line) {
    left_ -= amount;
    if (left_ < 0) refuse(line, std::exchange(message_, ""));
  }
  bool exceeded() const { return left_ < 0; }

 private:
  std::int64_t left_;
  std::string message_;
};

// For kMaxDecodedPixelsAndCells.
Allowance pixel_and_cell_allowance();

}  // namespace scandeck
