#pragma once

#include "load/keys/key.h"
#include "sight/sim/input.h"

namespace hitcheck::sight {

/// The keys of a scenario that ask a level designer's questions.
const ObjectKeys& question_keys();

bool asks_questions(const Setting& scenario);

/// `input` has its regions. `duration` is the scenario's, if it gives one.
Questions read_questions(const Setting& scenario, const SightInput& input,
                         std::optional<double> duration);

}  // namespace hitcheck::sight
