// The pool's rules with no thought for speed: plain lists, searched and sorted afresh each time.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

namespace scandeck {

class PoolModel {
 public:
  explicit PoolModel(std::vector<int> sizes) : sizes_(std::move(sizes)), ages_(sizes_.size()) {}

  bool resident(int image) const { return has(resident_, image); }
  int used_bytes() const { return bytes_of(resident_) + bytes_of(copying_); }
  int evictions = 0, drops = 0;

  void load_now(int image) {
    if (!resident(image) && used_bytes() + sizes_[image] <= kPoolBytes) resident_.push_back(image);
  }

  void begin_frame() {
    ++frame_;
    drawn_.clear();
  }

  void preload(int image) {
    ages_[image] = frame_;
    if (needs_asking(image) && !has(preloads_, image)) preloads_.push_back(image);
  }

  // Whether the sprite is late.
  bool draw(int image) {
    ages_[image] = frame_;
    drawn_.push_back(image);
    std::erase(preloads_, image);
    if (needs_asking(image)) wanted_.push_back(image);
    return !resident(image);
  }

  void run_loader() {
    for (int kib = 0; kib < 32; ++kib) {
      while (copying_.empty()) {
        Images& queue = wanted_.empty() ? preloads_ : wanted_;
        if (queue.empty()) return;
        start_copy(queue[0]);
        queue.erase(queue.begin());
      }
      copied_bytes_ += 1024;
      if (copied_bytes_ < sizes_[copying_[0]]) continue;
      ages_[copying_[0]] = frame_;
      resident_.push_back(copying_[0]);
      copying_.clear();
    }
  }

 private:
  using Images = std::vector<int>;
  static constexpr int kPoolBytes = 256 * 1024;

  static bool has(const Images& images, int image) { return std::ranges::count(images, image) > 0; }

  bool needs_asking(int image) const {
    return !resident(image) && !has(copying_, image) && !has(wanted_, image);
  }

  int bytes_of(const Images& images) const {
    int bytes = 0;
    for (const int image : images) bytes += sizes_[image];
    return bytes;
  }

  void start_copy(int image) {
    Images kept = resident_;
    std::ranges::sort(kept, {}, [&](int each) { return std::pair(ages_[each], each); });
    while (bytes_of(kept) + sizes_[image] > kPoolBytes) {
      const auto oldest = std::ranges::find_if(kept, [&](int each) { return !has(drawn_, each); });
      if (oldest == kept.end()) {
        ++drops;
        return;
      }
      kept.erase(oldest);
    }
    evictions += static_cast<int>(resident_.size() - kept.size());
    resident_ = kept;
    copying_ = {image};
    copied_bytes_ = 0;
  }

  std::vector<int> sizes_, ages_;  // sizes are whole KiB
  Images resident_, copying_, wanted_, preloads_, drawn_;
  int frame_ = 0, copied_bytes_ = 0;
};

}  // namespace scandeck
