#include "commands/classes.hpp"

#include <fmt/core.h>

#include <kalah/protocol/text.hpp>

#include "commands/commands.hpp"
#include "display/class_view.hpp"
#include "online/classroom.hpp"
#include "system/files.hpp"
#include "words.hpp"

namespace kalah::cli {
namespace {

namespace request = protocol::request;
namespace reply = protocol::reply;

/// The newest remembered class in this role that has the code, if one is given.
std::optional<KnownClass> known_class(const Arguments& arguments, bool teaches,
                                      const std::optional<protocol::Code>& code) {
    Session usual{arguments};
    const auto name = arguments.text("--name");
    for (const KnownClass& known : usual.profile().memory().classes) {
        if (known.teaches == teaches && (!code || known.code == code) &&
            (!name || protocol::comparable(usual.name()) == protocol::comparable(known.name)) &&
            (!arguments.text("--server") || known.server.key() == usual.address().key())) {
            return known;
        }
    }
    return std::nullopt;
}

KnownClass taught_class(const Arguments& arguments) {
    const auto typed = arguments.text("--class");
    const auto known =
        known_class(arguments, true, typed ? std::optional{must(SharedLink{.name = *typed}.code())} : std::nullopt);
    if (!known) {
        throw Failure{"You teach no such class on this computer. Make one with \"kalah class create TITLE\", or give "
                      "your private link to \"kalah class follow\"."};
    }
    return *known;
}

void stay_in_class(Session& session, KnownClass membership, const reply::ClassJoined& joined) {
    membership.id = joined.class_id;
    membership.teaches = joined.role == protocol::Role::teacher;
    membership.code = joined.code ? joined.code : membership.code;
    session.profile().update([&](Memory& memory) { memory.remember(membership); });
    if (membership.teaches) {
        TeacherDesk desk{session, joined.class_id};
        attend(session, desk);
    } else {
        PupilDesk desk{session, joined.class_id};
        attend(session, desk);
        session.console().note("To come back: kalah class join");
    }
}

void return_to_class(const Arguments& arguments, const KnownClass& known) {
    Session session{arguments, known.server};
    session.connect(known.token);
    stay_in_class(session, known, session.call<reply::ClassJoined>(request::ClassJoin{known.id}));
}

void run_class_create(const Arguments& arguments) {
    const auto operator_key = arguments.text("--class-key");
    const request::ClassCreate create{
        .title = must(protocol::clean_label(*arguments.text("TITLE"), "title", protocol::max_title_length)),
        .setup = chosen_setup(arguments),
        .clock = chosen_clock(arguments),
        .friendly_names = arguments.flag("--friendly-names"),
        .key = random_token(),
        .operator_key = operator_key ? operator_key : environment("KALAH_CLASS_KEY")};
    Session session{arguments};
    session.connect(session.own_token());
    if (session.connection().welcome().class_key_required && !create.operator_key) {
        throw Failure{"This server needs a key to create a class. Ask whoever runs it, and give it with --class-key."};
    }
    const auto joined = session.call<reply::ClassJoined>(create);
    session.profile().update([&](Memory& memory) {
        memory.remember(KnownClass{session.address(), joined.class_id, session.own_token(), true, joined.code});
    });
    const Address server = session.public_address();
    Console& console = session.console();
    console.say(joined.code ? "Give your pupils this:\n" + ways_in(server, "class", "class join", *joined.code) : "");
    console.say(joined.secret ? fmt::format("Keep this private link, to teach from a browser or another computer:\n"
                                            "  {}/#/teacher/{}/{}",
                                            server.url(), joined.class_id, *joined.secret)
                              : "");
    console.say(loopback_warning(server));
    console.say("\nTo see them arrive and start a round: kalah class follow");
}

/// The next `class` message that has reached `round`.
protocol::ClassDigest await_round(Session& session, int round) {
    const Instant deadline = instant_now() + std::chrono::seconds{20};
    while (instant_now() < deadline) {
        const Connection::News news = session.connection().next(deadline);
        const auto* incoming = std::get_if<Incoming>(&news);
        const auto* view = incoming != nullptr ? std::get_if<protocol::ClassDigest>(&incoming->message.body) : nullptr;
        if (view != nullptr && view->round >= round) {
            return *view;
        }
    }
    throw Failure{"The server did not describe the class."};
}

void run_class_pair(const Arguments& arguments) {
    const KnownClass known = taught_class(arguments);
    request::ClassPair pair{.class_id = known.id,
                            .odd = arguments.choice<protocol::OddChoice>("--odd").value_or(protocol::OddChoice::bot),
                            .by = arguments.choice<PairBy>("--by").value_or(PairBy::score),
                            .level = arguments.integer("--level", 1, protocol::max_bot_level),
                            .confirm = arguments.flag("--confirm")};
    if (rule_choices(arguments) != RuleChoices{}) {
        pair.setup = chosen_setup(arguments);
    }
    if (const auto clock = arguments.text("--clock")) {
        pair.clock.emplace(lowered(*clock) == "none" ? std::nullopt : chosen_clock(arguments));
    }
    Session session{arguments, known.server};
    session.connect(known.token);
    session.call<reply::ClassJoined>(request::ClassJoin{known.id});
    session.connection().follow({request::ClassJoin{known.id}});
    const protocol::ClassDigest before = await_round(session, 0);
    if (const auto unfinished = unfinished_games(before); unfinished > 0 && !pair.confirm) {
        throw Failure{counted(unfinished, "game") + " still in play. Add --confirm to end the round unscored."};
    }
    pair.round = before.round;
    // Stale means that this round has begun all the same: by a resend, or from another device.
    if (const auto paired = session.attempt<reply::Ok>(pair);
        !paired && paired.error().code != protocol::ErrorCode::stale) {
        throw Failure{paired.error().message};
    }
    const protocol::ClassDigest after = await_round(session, before.round + 1);
    session.console().say(game_table(after) +
                          (after.room ? "\nTo play your own game: kalah join " + after.room->text() : ""));
}

void run_class_follow(const Arguments& arguments) {
    const auto typed = arguments.text("LINK");
    if (!typed) {
        return return_to_class(arguments, taught_class(arguments));
    }
    const SharedLink link = must(SharedLink::parse(*typed));
    if (link.kind != "teacher") {
        throw Failure{"That is not a teacher's private link, which has /#/teacher/ in it."};
    }
    enter_class(arguments, link);
}

void run_class_export(const Arguments& arguments) {
    const KnownClass known = taught_class(arguments);
    Session session{arguments, known.server};
    const std::filesystem::path folder = arguments.text("--output").value_or(".");
    std::error_code reported_on_saving;
    std::filesystem::create_directories(folder, reported_on_saving);
    for (const std::string file : {"standings.csv", "games.csv", "records.txt"}) {
        const std::string bytes = session.fetch("/api/classes/" + url_escaped(known.id) + '/' + file, known.token);
        must(save_file(folder / file, bytes, arguments.flag("--force")));
        session.console().say("Saved " + (folder / file).lexically_normal().string());
    }
}

void run_class_join(const Arguments& arguments) {
    if (const auto typed = arguments.text("CODE_OR_LINK")) {
        return enter_class(arguments, must(SharedLink::parse(*typed)));
    }
    const auto known = known_class(arguments, false, std::nullopt);
    if (!known) {
        throw Failure{"Give the code from your teacher: kalah class join CODE --name NAME"};
    }
    return_to_class(arguments, *known);
}

} // namespace

void enter_class(const Arguments& arguments, const SharedLink& link) {
    if (link.kind == "projector" || link.kind == "parent") {
        throw Failure{"Open that link in a browser."};
    }
    const auto code = link.secret.empty() ? std::optional{must(link.code())} : std::nullopt;
    if (const auto known = code ? known_class(arguments, false, code) : std::nullopt) {
        Arguments same_pupil = arguments;
        same_pupil.given.erase("--name");
        return return_to_class(same_pupil, *known);
    }
    Session session{arguments, link.server};
    const auto& classes = session.profile().memory().classes;
    // The teacher trying it out, or a second pupil at this computer, needs an identity of their own.
    const bool shares_computer = std::any_of(classes.begin(), classes.end(), [&](const KnownClass& known) {
        return code ? known.code == code : known.id == link.name && known.teaches != (link.kind == "teacher");
    });
    const std::string token = shares_computer ? random_token() : session.own_token();
    session.connect(token);
    const auto joined = session.call<reply::ClassJoined>(code ? protocol::Request{request::ClassJoin{code->text()}}
                                                              : request::ClassOpen{link.name, link.secret});
    stay_in_class(session, {.server = session.address(), .token = token, .code = code, .name = session.name()}, joined);
}

std::vector<Command> class_commands() {
    const Options live = all_of({server_options(), {json_option()}});
    const Option which{"--class", "CODE", "The join code of one of your classes (the latest)"};
    const Options creating{{"TITLE", "", "What the pupils see, such as \"Year 4\"", true},
                           {"--friendly-names", "", "Give pupils made-up names"},
                           {"--class-key", "KEY", "The key that some servers ask for"},
                           clock_option()};
    const Options pairing{which,
                          {"--by", "HOW", "score (the default) or random"},
                          {"--odd", "WHO", "Who the pupil left over plays: bot (the default), teacher, or bye"},
                          {"--level", "N", "The bot's level, 1 to 5 (1)"},
                          {"--confirm", "", "End any unfinished games, unscored"},
                          {"--clock", "M+S", "This round's clock, such as 5+3, or none"}};
    const Options exporting{which,
                            {"--output", "FOLDER", "Where to save the three files (here)"},
                            {"--force", "", "Replace files that are there"}};
    return {{"class", "Teach a class, or join one"},
            {"class create", "Open a class and get its join code", all_of({creating, rule_options(), live}),
             run_class_create},
            {"class follow", "See pupils and results as they come, and run the rounds",
             all_of({{{"LINK", "", "Your private link, on a computer that is new to the class"}, which}, live}),
             run_class_follow},
            {"class pair", "Start the next round", all_of({pairing, rule_options(), live}), run_class_pair},
            {"class export", "Save the standings, the games and their records", all_of({exporting, server_options()}),
             run_class_export},
            {"class join", "Join a class as a pupil",
             all_of({{{"CODE_OR_LINK", "", "From your teacher (the class you were last in)"}, name_option()}, live}),
             run_class_join}};
}

} // namespace kalah::cli
