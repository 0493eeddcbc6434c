#include "web/window/logic/timeline_chart.h"

#include <gtest/gtest.h>

namespace scandeck {
namespace {

TEST(TimelineChart, KeepsASpikeHoweverLongThePlayGrowsAndForgetsWhatIsCut) {
  std::vector<FrameMark> marks(100, {2000});
  marks[70] = {17'000, 2, true};
  TimelineChart chart;
  chart.update(marks);
  EXPECT_FALSE(chart.worst_of(0, 70).late_lines({}));
  EXPECT_EQ(chart.worst_of(100, 200).worst_line_cycles, 0);

  marks.resize(20 * TimelineChart::kMaxBuckets, {2000});
  chart.update(marks);
  const FrameMark spike = chart.worst_of(70, 71);
  EXPECT_TRUE(spike.late_lines({}) && spike.slow() && spike.late_sprites);
  EXPECT_EQ(chart.worst_of(128, 1 << 20).worst_line_cycles, 2000);

  marks.resize(71);
  chart.update(marks);
  marks.back() = {3000};
  chart.update(marks);
  EXPECT_EQ(chart.worst_of(0, 1000).worst_line_cycles, 3000);
}

}  // namespace
}  // namespace scandeck
