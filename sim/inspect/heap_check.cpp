#include "sim/inspect/heap_check.h"

#include "lua-api/analysis/holders.h"
#include "sim/inspect/wording.h"

namespace scandeck {
namespace {

Diagnostic heap_error(const Sandbox& sandbox, std::int64_t live_bytes, const std::string& when) {
  const std::vector<HeapHolder> holders = largest_holders(sandbox);
  std::string message = "the game's data weighs " + counted(live_bytes, "byte") + " " + when +
                        ", past the heap's " + grouped(kLuaHeapBytes) +
                        ", so the console will stop it";
  for (const HeapHolder& holder : holders) {
    message += &holder == &holders.front() ? "; the largest holders: " : ", ";
    message += holder.path + " (" + counted(holder.bytes, "byte");
    message += holder.file == holders.front().file ? ")" : ", in " + holder.file + ")";
  }
  return {holders.empty() ? "main.lua" : holders.front().file, 0, message};
}

}  // namespace

std::optional<Diagnostic> check_heap(Run& run) {
  if (run.start_heap_bytes() > kLuaHeapBytes) {
    return heap_error(run.replay_to(0)->sandbox(), run.start_heap_bytes(), "after start-up");
  }
  Console* last = run.last_frame();
  const std::int64_t live_bytes = last != nullptr ? last->sandbox().weigh_live_bytes() : 0;
  if (live_bytes <= kLuaHeapBytes) return std::nullopt;
  return heap_error(last->sandbox(), live_bytes,
                    "after " + counted(last->frames_played(), "frame"));
}

}  // namespace scandeck
