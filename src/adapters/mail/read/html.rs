//! HTML as lines of text.
//!
//! It is read tag by tag, and no tree is built, so the work is linear however the tags are nested.
//! Building a browser's tree can take memory that grows with the square of the input.

use std::convert::Infallible;

use html5gum::{
    Span, Tokenizer,
    emitters::callback::{CallbackEmitter, CallbackEvent},
};

/// Follows each letter that is struck out.
const STRUCK_THROUGH: char = '\u{336}';

/// Quotes come out with one `>` mark. HTML is never wrapped, so blank lines keep its lines from
/// being joined.
pub(super) fn as_text(html: &str) -> String {
    let mut page = Page::default();
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, _: Span<()>| {
        page.take(&event);
        None::<Infallible>
    });
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).for_each(drop);
    page.text
}

/// The text so far, and how many elements of each kind are open.
#[derive(Default)]
struct Page {
    text: String,
    quotes: usize,
    struck: usize,
    preformatted: usize,
    hidden: usize,
    in_image_tag: bool,
    in_alt: bool,
}

impl Page {
    fn take(&mut self, event: &CallbackEvent<'_>) {
        match *event {
            CallbackEvent::OpenStartTag { name } => self.tag(name, true),
            CallbackEvent::EndTag { name } => self.tag(name, false),
            CallbackEvent::String { value } => self.write(value),
            // Some programs send an emoji as a picture.
            CallbackEvent::AttributeName { name } => {
                self.in_alt = self.in_image_tag && name == b"alt";
            }
            CallbackEvent::AttributeValue { value } if self.in_alt => self.write(value),
            _ => {}
        }
    }

    fn tag(&mut self, name: &[u8], opens: bool) {
        let name = str::from_utf8(name).unwrap_or_default();
        self.in_image_tag = opens && name == "img";
        if is_block(name) {
            self.end_line();
        }
        let open = match name {
            "blockquote" => &mut self.quotes,
            "s" | "strike" | "del" => &mut self.struck,
            "pre" => &mut self.preformatted,
            "style" | "script" | "title" | "template" => &mut self.hidden,
            _ => return,
        };
        *open = if opens { *open + 1 } else { open.saturating_sub(1) };
    }

    fn write(&mut self, text: &[u8]) {
        if self.hidden > 0 {
            return;
        }
        for letter in String::from_utf8_lossy(text).chars() {
            if letter == '\n' && self.preformatted > 0 {
                self.end_line();
            } else if letter.is_ascii_whitespace() {
                if !self.is_at_line_start() && !self.text.ends_with(' ') {
                    self.text.push(' ');
                }
            } else {
                if self.quotes > 0 && self.is_at_line_start() {
                    self.text.push_str("> ");
                }
                self.text.push(letter);
                self.text.extend((self.struck > 0).then_some(STRUCK_THROUGH));
            }
        }
    }

    fn is_at_line_start(&self) -> bool {
        self.text.is_empty() || self.text.ends_with('\n')
    }

    fn end_line(&mut self) {
        if !self.is_at_line_start() {
            self.text.push_str("\n\n");
        }
    }
}

/// Whether a line ends at its tags.
fn is_block(name: &str) -> bool {
    const BLOCKS: &str = "div p br blockquote td th tr table li ul ol dl dt dd hr pre h1 h2 h3 h4 h5 \
        h6 address article aside caption center figure footer header main section";
    BLOCKS.split(' ').any(|block| block == name)
}
