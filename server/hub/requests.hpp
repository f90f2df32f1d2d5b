#pragma once

#include "hub/caller.hpp"

// One handler for each request that follows `hello`.
namespace kalah::server {

void handle(const Caller& caller, const request::Create& create);
void handle(const Caller& caller, const request::Lookup& lookup);
void handle(const Caller& caller, const request::Join& join);
void handle(const Caller& caller, const request::Sit& sit);
void handle(const Caller& caller, const request::Watch& watch);
void handle(const Caller& caller, const request::Leave& leave);
void handle(const Caller& caller, const request::Move& move);
void handle(const Caller& caller, const request::Swap& swap);
void handle(const Caller& caller, const request::Resign& resign);
void handle(const Caller& caller, const request::Abort& abort);
void handle(const Caller& caller, const request::Claim& claim);
void handle(const Caller& caller, const request::Offer& offer);
void handle(const Caller& caller, const request::Answer& answer);
void handle(const Caller& caller, const request::Say& say);
void handle(const Caller& caller, const request::SeatLink& link);
void handle(const Caller& caller, const request::SeatOpen& open);
void handle(const Caller& caller, const request::Reinvite& reinvite);

void handle(const Caller& caller, const request::ClassCreate& create);
void handle(const Caller& caller, const request::ClassJoin& join);
void handle(const Caller& caller, const request::ClassClaim& claim);
void handle(const Caller& caller, const request::ClassOpen& open);
void handle(const Caller& caller, const request::ClassRelease& release);
void handle(const Caller& caller, const request::ClassLeave& leave);
void handle(const Caller& caller, const request::ClassPair& pair);
void handle(const Caller& caller, const request::ClassMatch& match);
void handle(const Caller& caller, const request::ClassSet& set);
void handle(const Caller& caller, const request::ClassShow& show);
void handle(const Caller& caller, const request::ClassNewCode& renew);
void handle(const Caller& caller, const request::ClassRename& rename);
void handle(const Caller& caller, const request::ClassRemove& remove);
void handle(const Caller& caller, const request::ClassReadmit& readmit);
void handle(const Caller& caller, const request::ClassApprove& approve);
void handle(const Caller& caller, const request::ClassLink& link);
void handle(const Caller& caller, const request::ClassUnlink& unlink);
void handle(const Caller& caller, const request::ClassTakeback& takeback);
void handle(const Caller& caller, const request::ClassEnd& end);
void handle(const Caller& caller, const request::ClassDelete& deletion);

} // namespace kalah::server
