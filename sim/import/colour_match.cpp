#include "sim/import/colour_match.h"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "sim/formats/limits.h"

namespace scandeck {
namespace {

// A number for every possible colour, 0 at first. Memory is taken only near those in use.
class ColourTable {
 public:
  std::uint32_t& operator[](Rgb colour) {
    std::unique_ptr<Page>& page = pages_[colour >> 8];
    if (!page) page = std::make_unique<Page>();
    return (*page)[colour & 255];
  }

 private:
  using Page = std::array<std::uint32_t, 256>;
  std::vector<std::unique_ptr<Page>> pages_{1 << 16};
};

// Squared, and weighted roughly as the eye does.
int distance(Rgb one, Rgb other) {
  const auto squared = [&](int shift) {
    const int step = static_cast<int>(one >> shift & 255) - static_cast<int>(other >> shift & 255);
    return step * step;
  };
  return 3 * squared(16) + 4 * squared(8) + 2 * squared(0);
}

std::size_t nearest_index(Rgb colour, const std::vector<Rgb>& palette) {
  std::size_t best = 0;
  int least = INT32_MAX;
  for (std::size_t index = 1; index < palette.size(); ++index) {
    if (const int error = distance(colour, palette[index]); error < least) {
      least = error;
      best = index;
    }
  }
  return best;
}

// Greedily gives each free entry to the colour with the largest total error.
void fill_palette(std::vector<Rgb>& palette, const std::vector<Rgb>& wanted,
                  ColourTable& pixel_counts) {
  constexpr std::size_t kMostCandidates = 32768;  // a photograph's colours are sampled
  struct Candidate {
    Rgb colour;
    std::int64_t pixels;
    int error;
  };
  std::vector<Candidate> candidates;
  for (std::size_t i = 0; i < wanted.size(); i += 1 + wanted.size() / kMostCandidates) {
    const std::size_t nearest = nearest_index(wanted[i], palette);
    candidates.push_back({wanted[i], pixel_counts[wanted[i]],
                          nearest == 0 ? INT32_MAX : distance(wanted[i], palette[nearest])});
  }
  const auto loss = [](const Candidate& one) { return one.pixels * one.error; };
  while (palette.size() < kMaxPaletteColours) {
    palette.push_back(std::ranges::max(candidates, {}, loss).colour);
    for (Candidate& one : candidates) {
      one.error = std::min(one.error, distance(one.colour, palette.back()));
    }
  }
}

// The opaque colours: in an indexed file's own order, else in the order of their first pixels.
std::vector<Rgb> list_colours(const Png& png, ColourTable& pixel_counts, ColourMatch& match) {
  std::vector<Rgb> colours;
  const auto pixels = static_cast<std::size_t>(png.width_px * png.height_px);
  for (std::size_t pixel = 0; pixel < pixels; ++pixel) {
    const Rgba colour = png.colour_at(pixel);
    if (colour.alpha != 0 && colour.alpha != 255) ++match.partial_alpha_pixels;
    if (colour.alpha < kLeastOpaqueAlpha) continue;
    if (pixel_counts[colour.rgb()]++ == 0) colours.push_back(colour.rgb());
  }
  if (png.indexed()) {
    std::ranges::sort(colours, {}, [&](Rgb colour) {
      return std::ranges::find_if(png.palette, [&](Rgba entry) {
        return entry.rgb() == colour && entry.alpha >= kLeastOpaqueAlpha;
      });
    });
  }
  return colours;
}

}  // namespace

ColourMatch match_colours(const Png& png, std::vector<Rgb> palette, bool nearest) {
  ColourMatch match;
  ColourTable table;  // first of pixel counts, then of indices
  const std::vector<Rgb> colours = list_colours(png, table, match);
  std::vector<Rgb> wanted = colours;
  std::erase_if(wanted, [&](Rgb colour) {
    return std::find(palette.begin() + 1, palette.end(), colour) != palette.end();
  });
  match.new_colours = wanted.size();
  match.approximated = wanted.size() - std::min(wanted.size(), kMaxPaletteColours - palette.size());
  if (match.approximated == 0) {
    palette.insert(palette.end(), wanted.begin(), wanted.end());
  } else if (nearest) {
    fill_palette(palette, wanted, table);
  } else {
    return match;
  }

  for (const Rgb colour : colours) table[colour] = nearest_index(colour, palette);
  match.indices.resize(png.width_px * png.height_px);
  for (std::size_t pixel = 0; pixel < match.indices.size(); ++pixel) {
    const Rgba colour = png.colour_at(pixel);
    if (colour.alpha < kLeastOpaqueAlpha) continue;
    // Two entries of one colour may differ in a variant, so an index that is right already stays.
    const std::size_t own = png.indexed() ? png.pixels[pixel] : 0;
    const bool keeps = own != 0 && own < palette.size() && palette[own] == colour.rgb();
    match.indices[pixel] = keeps ? own : table[colour.rgb()];
  }
  match.palette = std::move(palette);
  return match;
}

}  // namespace scandeck
