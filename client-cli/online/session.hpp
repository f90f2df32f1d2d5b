#pragma once

#include "command.hpp"
#include "online/connection.hpp"
#include "online/console.hpp"
#include "profile.hpp"

namespace kalah::cli {

/// --server and --ca-file.
[[nodiscard]] Options server_options();
[[nodiscard]] Option name_option();
[[nodiscard]] Option json_option();

/// One command's dealings with a server: which server, as whom, and what to remember of it.
class Session {
public:
    /// The server is --server, else the link's, else KALAH_SERVER, else the last one used.
    explicit Session(const Arguments& arguments, const std::optional<Address>& linked = std::nullopt);
    /// Stops the console's thread before the connection that it wakes goes.
    ~Session() { console_.stop_listening(); }
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    [[nodiscard]] Console& console() { return console_; }
    [[nodiscard]] Profile& profile() { return profile_; }
    [[nodiscard]] Connection& connection() { return *connection_; }
    [[nodiscard]] const Address& address() const { return endpoint_.address; }
    [[nodiscard]] Address public_address() const;
    /// This person's usual identity on the server.
    [[nodiscard]] const std::string& own_token() const { return own_token_; }
    /// Empty if none was ever given.
    [[nodiscard]] const std::string& name() const { return name_; }

    void connect(const std::string& token);
    /// As somebody else who shares this computer, whose name is not remembered.
    void connect_as_stranger();
    /// Has the seat taken from now on remembered for `kalah resume`, until its game ends.
    void remember_seats() { remembers_seats_ = true; }

    template <class Reply>
    [[nodiscard]] protocol::OrError<Reply> attempt(protocol::Request request) {
        const protocol::ServerMessage answer = connection_->call(std::move(request));
        if (const auto* error = answer.reply<protocol::Error>()) {
            return tl::unexpected<protocol::Error>{*error};
        }
        if (const auto* reply = answer.reply<Reply>()) {
            return *reply;
        }
        throw Failure{"The server's reply does not fit the request."};
    }

    /// A refusal is a `Failure`.
    template <class Reply>
    Reply call(protocol::Request request) {
        return granted(attempt<Reply>(std::move(request)));
    }

    template <class Reply>
    static Reply granted(const protocol::OrError<Reply>& reply) {
        return must(reply.map_error([](const protocol::Error& error) { return error.message; }));
    }

    /// The body of an HTTP route. Any status but 200 is a `Failure`.
    [[nodiscard]] std::string fetch(const std::string& target, const std::string& token);

private:
    void remember_server();
    void track_seat(const protocol::ServerMessage& message);

    Console console_;
    Profile profile_;
    Endpoint endpoint_;
    std::string own_token_;
    std::string token_;
    std::string name_;
    bool name_given_ = false;
    bool remembers_seats_ = false;
    std::optional<KnownSeat> seat_;
    bool seat_finished_ = false;
    std::optional<Connection> connection_;
};

} // namespace kalah::cli
