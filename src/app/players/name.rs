//! What people call themselves and their things.

use std::{fmt, str::FromStr, sync::LazyLock};

use regex::Regex;
use utoipa::ToSchema;

use crate::domain::log::{ParseError, serde_as_text};

const MAX_CHARACTERS: usize = 64;

/// 1 to 64 characters after trimming, with no control characters, and not all invisible.
#[derive(Debug, Clone, PartialEq, Eq, ToSchema)]
#[schema(value_type = String, example = "Alice")]
pub(crate) struct Name(String);

impl Name {
    /// For someone who joined by mail and gave no name that will do.
    pub(crate) fn guest() -> Self {
        Self("Guest".into())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

/// Line breaks and direction overrides count too: they let a name rewrite the text around it.
pub(crate) fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Leaves out spaces, joiners, fillers, lone accents, and the blank of Braille and of music.
static VISIBLE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800\uFFFC\U0001D159]",
    )
    .expect("the pattern is valid")
});

pub(crate) fn is_visible(text: &str) -> bool {
    VISIBLE.is_match(text)
}

impl FromStr for Name {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim();
        let length = text.chars().count();
        if let Some(control) = text.chars().find(|&character| is_control(character)) {
            let code = u32::from(control);
            Err(ParseError(format!("it must have no control characters, and has U+{code:04X}")))
        } else if !(1..=MAX_CHARACTERS).contains(&length) {
            Err(ParseError(format!(
                "it must be 1 to {MAX_CHARACTERS} characters long, not {length}"
            )))
        } else if !is_visible(text) {
            Err(ParseError("it must have a character that can be seen".into()))
        } else {
            Ok(Self(text.to_owned()))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

serde_as_text!(Name);
