#pragma once

#include "hub/services.hpp"

// Sending a room's state: encoded once, to the players at once, and to the spectators in slices.
namespace kalah::server {

/// Sends the state to all followers if they have not seen the room or its players' presence as they now are.
void publish_room(Services& services, Slot& slot, Code room, Audience& audience);
/// Sends the present state to one session as part of a reply, whether or not it follows the room.
void send_state(Services& services, Slot& slot, Code room, Session& session);
/// Shows a new number of spectators, after a wait that grows with the audience so that arrivals cost linear work.
void recount_later(Services& services, Slot& slot, Code room);
/// Sends an unstored message to the room's followers on this node.
void pass_remark(Services& services, Slot& slot, Code room, Frame frame);

} // namespace kalah::server
