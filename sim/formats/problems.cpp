#include "sim/formats/problems.h"

#include <map>

#include "sim/formats/limits.h"
#include "sim/formats/text.h"

namespace scandeck {
namespace {

constexpr int kMostPerFile = 50;
constexpr std::size_t kMostInAll = 1000;

}  // namespace

void refuse(int line, std::string message) { throw LoadRefusal{line, std::move(message)}; }

void check_name(std::string_view name, int line) {
  if (name.size() > kMaxNameBytes) {
    refuse(line, "the name " + in_quotes(name) + " is past the limit of " +
                     std::to_string(kMaxNameBytes) + " bytes; shorten it");
  }
  if (!is_utf8(name)) {
    refuse(line, "the name " + in_quotes(name) + " is not UTF-8; save the file as UTF-8");
  }
}

void refuse_utf16(std::string_view bytes) {
  if (has_utf16_mark(bytes)) refuse(1, "this text is in UTF-16; save it as UTF-8");
}

Allowance pixel_and_cell_allowance() {
  return {kMaxDecodedPixelsAndCells,
          "this takes the game's images, sprites and maps past the limit of 32 Mi pixels and cells "
          "in all; crop or remove some"};
}

void DiagnosticList::add(std::string_view file, int line, std::string message) {
  if (full(file)) return;
  if (++counts_[std::string(file)] > kMostPerFile) {
    message = "there is more to report from here on; put the above right first";
  } else if (list_.size() == kMostInAll) {
    message = "there is more to report, here and in other files; put the rest right first";
  }
  list_.push_back({std::string(file), line, std::move(message)});
}

bool DiagnosticList::full(std::string_view file) const {
  const auto count = counts_.find(file);
  return list_.size() > kMostInAll || (count != counts_.end() && count->second > kMostPerFile);
}

std::vector<Diagnostic> DiagnosticList::take() {
  std::multimap<std::pair<std::string, int>, Diagnostic*> by_place;
  for (Diagnostic& one : list_) by_place.emplace(std::pair(one.file, one.line), &one);
  std::vector<Diagnostic> sorted;
  sorted.reserve(list_.size());
  for (const auto& [place, one] : by_place) sorted.push_back(std::move(*one));
  *this = {};
  return sorted;
}

void FileProblems::error(int line, std::string message) {
  failed_ = true;
  if (message.empty()) return;
  all_.errors.add(file_, line, std::move(message));
  full_ = all_.errors.full(file_);
}

}  // namespace scandeck
