mod examples;
mod random_replies;

use super::{Reading, Requests};
use crate::{adapters::mail::read::tests::read_reply, app::players::Question, domain::rules::View};

/// What a raw message means to the viewer of `view`.
pub(in crate::adapters::mail) fn read(
    raw: &str,
    view: &View,
    question: Option<&Question>,
) -> Reading {
    let you = view.you.as_ref().unwrap();
    Requests::at_table(&read_reply(raw.as_bytes()).text, view, you).reading(view, you, question)
}

pub(in crate::adapters::mail) fn plain(body: &str) -> String {
    format!("Content-Type: text/plain; charset=utf-8\n\n{body}")
}

pub(in crate::adapters::mail) fn named(mut view: View, names: &[&str]) -> View {
    view.seats.iter_mut().zip(names).for_each(|(seat, name)| seat.name = Some((*name).into()));
    view
}
