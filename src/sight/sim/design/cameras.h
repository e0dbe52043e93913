// The fewest cameras that cover enough floor, and the observers that add nothing.
#pragma once

#include "sight/sim/coverage.h"

namespace hitcheck::sight {

struct CameraPlan {
  std::vector<Viewpoint> cameras;
  std::size_t at_least = 0;  ///< Among the places and headings that were tried.
  std::size_t places = 0;
  std::size_t wanted = 0;           ///< The spans of the region or the floor.
  std::size_t seen = 0;             ///< Those of them that are then seen.
  std::vector<std::uint8_t> state;  ///< By span: 0 if it is not wanted, 1 if unseen, and 2 if seen.
};

CameraPlan place_cameras(const SightInput& input, const CameraQuestion& question,
                         const Floor& floor, const Coverage& coverage, const Work& work);

/// Observers that can all go at once, since others that stand still see all that they ever do.
std::vector<std::size_t> idle_observers(const SightInput& input, const Coverage& coverage);

}  // namespace hitcheck::sight
