//! Mail about getting in, and back in.

use super::{Body, game::seat_name};
use crate::rules::{Mode, View};

pub(in crate::mail) fn confirmation(body: &mut Body, name: &str, link: String) {
    body.say(format!("The Tikis player \"{name}\" has asked for game mail at this address."));
    body.say(
        "If that is you, reply with the word [confirm], without the brackets, or use the link.",
    );
    body.link("Yes, this is my address", link);
    body.say("If it is not you, do nothing, and no game mail will come.");
}

/// `links` has a player's name and link for each who has confirmed the address.
pub(in crate::mail) fn sign_in(body: &mut Body, links: Vec<(String, String)>) {
    body.say(
        "Somebody asked to sign in to Tikis with this address. A link works once, within an hour.",
    );
    for (name, link) in links {
        body.link(&format!("Sign in as {name}"), link);
    }
    body.say("If it was not you, do nothing.");
}

pub(in crate::mail) fn invitation(
    body: &mut Body,
    lobby: &View,
    by_mail: String,
    in_browser: String,
) {
    let mode = if lobby.options.mode() == Mode::IllTempered {
        "an ill-tempered"
    } else {
        "an even-tempered"
    };
    body.say(format!(
        "It is {mode} game for {}. The first to lay out the five gods in one colour wins, and wild \
         cards spoil the others' tries. Every turn can be made by replying to a mail.",
        lobby.options.seats()
    ));
    body.section("At the table", lobby.seats.iter().map(|seat| seat_name(lobby, seat.seat)));
    body.say("To sit down, reply with the word [join], without the brackets, or use a link.");
    body.link("Sit down, and get my turns by mail", by_mail);
    body.link("See the table in a browser", in_browser);
}
