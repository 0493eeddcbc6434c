// Brings a mix down to 16 bits without clipping. A mix that fits is left as it is. For one that
// does not, the volume dips just ahead of each peak and comes back slowly. It adds no delay.
#pragma once

#include "sim/audio/stereo.h"

namespace scandeck {

class Limiter {
 public:
  void apply(const StereoFrame& mix, PcmFrame& out);

 private:
  float gain_ = 1;
};

}  // namespace scandeck
