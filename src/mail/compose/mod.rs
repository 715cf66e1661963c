//! Wording our mail. Each is a [`Body`], which is written out as both text and HTML.

mod account;
mod game;
mod how_to_answer;

pub(super) use self::{
    account::{confirmation, invitation, sign_in},
    game::{headline, seat_name, subject, table},
    how_to_answer::{help, words_for},
};
use super::grammar::defuse;
use crate::text::escape_html;

#[derive(Debug, Default)]
pub(super) struct Body(Vec<Block>);

#[derive(Debug)]
enum Block {
    Paragraph(String),
    /// A title, and lines that keep their layout.
    Section(&'static str, Vec<String>),
    Link(String, String),
}

impl Body {
    // All text comes in by these three, and each defuses it.

    pub(super) fn say(&mut self, text: impl AsRef<str>) {
        self.0.push(Block::Paragraph(defuse(text.as_ref())));
    }

    fn section(&mut self, title: &'static str, lines: impl IntoIterator<Item = impl AsRef<str>>) {
        let lines: Vec<String> = lines.into_iter().map(|line| defuse(line.as_ref())).collect();
        if !lines.is_empty() {
            self.0.push(Block::Section(title, lines));
        }
    }

    pub(super) fn link(&mut self, label: &str, url: String) {
        self.0.push(Block::Link(defuse(label), url));
    }

    pub(super) fn text(&self) -> String {
        let blocks = self.0.iter().map(|block| match block {
            Block::Paragraph(text) => format!("{text}\n"),
            Block::Section(title, lines) => format!("{title}:\n  {}\n", lines.join("\n  ")),
            Block::Link(label, url) => format!("{label}:\n  {url}\n"),
        });
        blocks.collect::<Vec<_>>().join("\n")
    }

    pub(super) fn html(&self) -> String {
        let blocks = self.0.iter().map(|block| match block {
            Block::Paragraph(text) => format!("<p>{}</p>\n", escape_html(text)),
            Block::Section(title, lines) => format!(
                "<h3 style=\"margin:1.2em 0 .3em\">{title}</h3>\n\
                 <pre style=\"white-space:pre-wrap;margin:0;line-height:1.5\">{}</pre>\n",
                escape_html(&lines.join("\n"))
            ),
            Block::Link(label, url) => {
                format!("<p><a href=\"{}\">{}</a></p>\n", escape_html(url), escape_html(label))
            }
        });
        format!(
            "<!DOCTYPE html>\n<html lang=\"en\"><body style=\"font-family:sans-serif;max-width:44em\">\n{}</body></html>\n",
            blocks.collect::<String>()
        )
    }
}

#[cfg(test)]
mod tests;
