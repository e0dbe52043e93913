// A scenario's `solve`: the value of one number that gives a wanted result.
#pragma once

#include "batch/studies/study.h"

namespace hitcheck::batch {

struct Solved {
  Setting scenario;  ///< With the value set; as it is written if there is none.
  Json record;
  std::string sentence;
  std::vector<Finding> findings;
  std::vector<Attachment> pictures;
};

/// Throws InputError.
Solved solve(const Study& study, const Setting& question);

}  // namespace hitcheck::batch
