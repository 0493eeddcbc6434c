#include "sim/console/log.h"

namespace scandeck {

void Log::add(int frame, std::string_view text) {
  lines_.push_back({frame, std::string(text.substr(0, kMostLineBytes))});
  if (text.size() > kMostLineBytes) lines_.back().text += "...";
  bytes_ += lines_.back().text.size();
  while (lines_.size() > kMostLines || bytes_ > kMostBytes) {
    bytes_ -= lines_.front().text.size();
    lines_.pop_front();
    ++dropped_lines_;
  }
}

void Log::erase_from(int frame) {
  while (!lines_.empty() && lines_.back().frame >= frame) {
    bytes_ -= lines_.back().text.size();
    lines_.pop_back();
  }
}

}  // namespace scandeck
