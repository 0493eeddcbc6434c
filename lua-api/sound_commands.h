// What a game asks of the sound chip. Lua can read nothing back.
#pragma once

#include <cstddef>
#include <cstdint>

namespace scandeck {

inline constexpr std::size_t kEffectVoices = 4;

struct EffectCommand {
  int effect = 0;    // a value of Names::effects
  float volume = 1;  // 0 to 1
  float pan = 0;     // -1 (left) to 1 (right)
};

// The song that should be playing. It is part of the console's state, so it rewinds with it.
struct Music {
  static constexpr int kSilence = -1;

  int song = kSilence;  // a value of Names::songs
  float volume = 1;
  bool loop = true;
  std::int64_t started_at_video_frame = 0;

  bool operator==(const Music&) const = default;
};

}  // namespace scandeck
