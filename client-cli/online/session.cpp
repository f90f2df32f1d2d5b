#include "online/session.hpp"

#include <iostream>
#include <utility>

#include <kalah/protocol/text.hpp>

#include "online/link.hpp"

namespace kalah::cli {
namespace {

Address chosen_address(const Arguments& arguments, const std::optional<Address>& linked, const Memory& memory) {
    if (const auto typed = arguments.text("--server")) {
        return must(Address::parse(*typed), "--server: ");
    }
    if (const auto preset = environment("KALAH_SERVER"); preset && !linked) {
        return must(Address::parse(*preset), "KALAH_SERVER: ");
    }
    return linked.value_or(memory.last_server.value_or(Address{}));
}

std::optional<std::string> flag_or_variable(const Arguments& arguments, const char* flag, const char* variable) {
    return arguments.text(flag) ? arguments.text(flag) : environment(variable);
}

} // namespace

Options server_options() {
    return {{"--server", "URL", "host:port or a URL (the last used; at first 127.0.0.1:8080)"},
            {"--ca-file", "FILE", "Trust this certificate authority for the server"}};
}

Option name_option() { return {"--name", "NAME", "What others see you as (remembered)"}; }

Option json_option() { return {"--json", "", "Print JSON, one object a line"}; }

Session::Session(const Arguments& arguments, const std::optional<Address>& linked)
    : console_{arguments.flag("--json")}, profile_{data_directory(),
                                                   [](const std::string& warning) {
                                                       std::cerr << "kalah: " << warning << '\n';
                                                   }},
      endpoint_{chosen_address(arguments, linked, profile_.memory())}, name_{profile_.memory().name} {
    if (const auto name = flag_or_variable(arguments, "--name", "KALAH_NAME")) {
        name_ = must(protocol::clean_name(*name), "--name: ");
        name_given_ = arguments.text("--name").has_value();
    }
    profile_.update([this](Memory& memory) {
        const KnownServer& known = memory.server(address());
        own_token_ = known.token;
        endpoint_.ca_file = known.ca_file;
    });
    if (const auto ca_file = flag_or_variable(arguments, "--ca-file", "KALAH_CA_FILE")) {
        endpoint_.ca_file = ca_file->empty() ? "" : std::filesystem::absolute(*ca_file).string();
    }
}

Address Session::public_address() const { return address_to_share(address(), connection_->welcome().urls); }

void Session::connect(const std::string& token) {
    token_ = token;
    const protocol::request::Hello hello{.name = name_.empty() ? std::nullopt : std::optional{name_}, .token = token};
    connection_.emplace(endpoint_, hello, [this](const protocol::ServerMessage& message, std::string_view frame) {
        // In this order, so that whoever reads an invite from the output finds it known as ours.
        if (remembers_seats_) {
            track_seat(message);
        }
        console_.echo(frame);
    });
    remember_server();
}

void Session::connect_as_stranger() {
    if (!name_given_) {
        name_ = std::string{protocol::truncated(name_.empty() ? "Guest" : name_, protocol::max_name_length - 2)} + " 2";
    }
    connect(random_token());
}

std::string Session::fetch(const std::string& target, const std::string& token) {
    auto reply = http_get(endpoint_, target, token);
    if (!reply) {
        throw Failure{cannot_reach(address(), reply.error())};
    }
    if (reply->status != 200) {
        const auto message = protocol::decode_server_message(reply->body);
        const auto* error = message ? message->reply<protocol::Error>() : nullptr;
        throw Failure{error != nullptr ? error->message
                                       : address().url() + " answered HTTP " + std::to_string(reply->status) + "."};
    }
    remember_server();
    return std::move(reply->body);
}

void Session::remember_server() {
    profile_.update([this](Memory& memory) {
        memory.last_server = address();
        memory.server(address()).ca_file = endpoint_.ca_file;
        memory.name = name_given_ && token_ == own_token_ ? name_ : memory.name;
    });
}

void Session::track_seat(const protocol::ServerMessage& message) {
    const auto before = std::pair{seat_, seat_finished_};
    const auto* joined = message.reply<protocol::reply::Joined>();
    const auto* invited = message.reply<protocol::reply::Invited>();
    const auto* state = std::get_if<protocol::State>(&message.body);
    if (joined != nullptr && !seat_ && (joined->you || joined->host)) {
        seat_ = KnownSeat{address(), joined->room, token_, joined->you, joined->host ? joined->invite : std::nullopt};
    } else if (invited != nullptr && seat_) {
        seat_->invite = invited->invite;
    } else if (state != nullptr && seat_ && state->room == seat_->room) {
        seat_finished_ = state->status == protocol::Status::over;
    }
    if (before != std::pair{seat_, seat_finished_}) {
        profile_.update([this](Memory& memory) { seat_finished_ ? memory.forget(*seat_) : memory.remember(*seat_); });
    }
}

} // namespace kalah::cli
