#include "sim/inspect/late_calls.h"

#include <algorithm>
#include <map>
#include <utility>

#include "sim/inspect/line_advice.h"

namespace scandeck {
namespace {

using CallPlace = std::pair<std::string_view, int>;

std::vector<int> worst_of_each_late_run(const LineCosts& costs) {
  std::vector<int> worst;
  for (int y = 0; y < kScreenHeight; ++y) {
    if (!costs.late(y)) continue;
    if (y == 0 || !costs.late(y - 1)) worst.push_back(y);
    if (costs.cycles[y] > costs.cycles[worst.back()]) worst.back() = y;
  }
  return worst;
}

}  // namespace

std::vector<LateCall> find_late_calls(const Console& console, const CallOrigins& origins) {
  std::map<CallPlace, LateCall> by_place;
  for (const int y : worst_of_each_late_run(console.costs())) {
    std::map<CallPlace, int> spent;
    int most_cycles = 0;
    for (const Spender& spender : advise_on_line(console, origins, y).spenders) {
      if (spender.origin.file.empty()) continue;
      int& cycles = spent[{spender.origin.file, spender.origin.line}];
      cycles += spender.cycles;
      most_cycles = std::max(most_cycles, cycles);
    }
    const int least_cycles = std::min(most_cycles, console.cost_model().line_budget_cycles / 20);
    for (const auto& [place, cycles] : spent) {
      if (cycles < least_cycles || cycles <= by_place[place].cycles) continue;
      by_place[place] = {{place.first, place.second}, y, cycles};
    }
  }
  std::vector<LateCall> calls;
  calls.reserve(by_place.size());
  for (const auto& [place, call] : by_place) calls.push_back(call);
  return calls;
}

}  // namespace scandeck
