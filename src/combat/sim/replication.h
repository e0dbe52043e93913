// A remote player's client. Its requests reach the server late, and the summary array, the skill
// objects, its stamina and the montage multicast come back each on a path of its own.
#pragma once

#include "combat/sim/state.h"

namespace hitcheck::combat {

void connect(FighterState& self, const Network& network);

// What the fighter believes, which for a local one is the truth.
bool seems_busy(const Fight& fight, const FighterState& self);
bool seems_ready(const Fight& fight, const FighterState& self, Slot slot);
double seeming_stamina(const FighterState& self);

/// Makes the request now, or sends it. False if it was refused at once.
bool submit(Fight& fight, FighterState& self, Request request);

/// Lets the client see what has arrived from the server.
void update_client(const Fight& fight, FighterState& self);
/// Carries out the requests that have arrived from the client.
void serve_requests(Fight& fight, FighterState& self);
/// Sends what has changed in this tick, if an update is due.
void replicate(const Fight& fight, FighterState& self);

}  // namespace hitcheck::combat
