// Which of the points at one height over a floor's spans an eye sees. Neighbouring points are
// hidden by the same triangles, so they are judged together, up to 64 at a time.
#pragma once

#include "nav/floor.h"
#include "physics/world.h"
#include "sight/sim/space/field_of_view.h"

namespace hitcheck::sight {

class TargetTiles {
 public:
  static constexpr std::size_t tile_size = 64;

  /// The points over a square of cells that lie at about one height.
  struct Tile {
    Vec3 centre;
    Vec3 half;
    std::size_t count = 0;
    std::array<float, tile_size> x{};  ///< From the centre.
    std::array<float, tile_size> y{};
    std::array<float, tile_size> z{};
    std::array<SpanId, tile_size> spans{};
  };

  TargetTiles(const Floor& floor, double height, int jobs);

  /// Adds each span whose point is in the field, and to which the line from the eye is clear.
  void find_seen(const World& world, const FieldOfView& field, std::vector<SpanId>& seen) const;

 private:
  struct Block {
    Aabb bounds;
    std::vector<Tile> tiles;
  };
  std::vector<Block> blocks_;
};

}  // namespace hitcheck::sight
