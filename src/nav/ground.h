// A floor as one size of body moves over it, tick by tick. Any thread may use it.
#pragma once

#include <map>
#include <mutex>

#include "nav/agent.h"
#include "nav/floor.h"
#include "physics/world.h"

namespace hitcheck {

class Ground {
 public:
  Ground(const World& world, const Rect& area, const AgentSettings& agent);

  /// Where a body stands. The point lies in the span's cell.
  struct Footing {
    Vec2 point;
    SpanId span = no_span;
  };

  /// The corners that are still to be passed, the next one last.
  struct Way {
    Vec3 goal{infinity, 0, 0};
    std::vector<SpanId> corners;
  };

  /// Nothing if it has no floor under it, or no room there.
  [[nodiscard]] std::optional<Footing> footing_at(Vec3 feet) const;
  [[nodiscard]] double height_at(const Footing& footing) const {
    return floor_.spans[footing.span].z;
  }

  /// As far as it gets. It slides along walls, and stops at a ledge.
  [[nodiscard]] Footing moved(const Footing& from, Vec2 step) const;

  /// The point to walk toward now, in order to come within `reach` of feet at `goal`. That is the
  /// goal itself if nothing is in between, or if there is no way to it.
  Vec2 next_point(const Footing& from, Vec3 goal, double reach, Way& way) const;

 private:
  [[nodiscard]] Footing walked(const Footing& from, Vec2 to) const;
  [[nodiscard]] std::vector<SpanId> path(SpanId from, SpanId to) const;

  AgentSettings agent_;
  Floor floor_;
  FloorParts parts_;
  // The fights of one scenario mostly ask for the same few ways.
  mutable std::mutex mutex_;
  mutable std::map<std::pair<SpanId, SpanId>, std::vector<SpanId>> paths_;
};

}  // namespace hitcheck
