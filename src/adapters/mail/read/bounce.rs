//! Telling a report that a mail will never arrive. A warning of delay is not one.

use mail_parser::Message;

#[derive(Debug, PartialEq)]
pub(in crate::adapters::mail) struct Bounce {
    /// The `Message-ID` of the mail that came back, if its headers did.
    pub(in crate::adapters::mail) of: Option<String>,
    /// What the recipient's server said.
    pub(in crate::adapters::mail) why: String,
}

impl Bounce {
    /// A delivery status notification (RFC 3464), or the older report that names the addresses in a header.
    pub(super) fn of(headers: &Message<'_>, status: Option<&str>, body: &[u8]) -> Option<Self> {
        let why = match status {
            Some(status) => {
                values(status, "Action")
                    .find(|action| action.to_lowercase().starts_with("failed"))?;
                let said = values(status, "Diagnostic-Code")
                    .find_map(|said| Some(said.split_once(';')?.1.trim().to_owned()));
                said.or_else(|| values(status, "Status").next())
            }
            None => headers.header("X-Failed-Recipients").map(|_| None)?,
        };
        let of = values(&String::from_utf8_lossy(body), "Message-ID").next();
        Some(Self {
            of: of.map(|id| id.trim_matches(['<', '>']).to_owned()),
            why: why.unwrap_or_else(|| "it could not be delivered".into()),
        })
    }
}

/// The fields called `name`, each with the lines that it is folded onto.
fn values(text: &str, name: &str) -> impl Iterator<Item = String> {
    let mut lines = text.lines().peekable();
    std::iter::from_fn(move || {
        let mut fields = lines.by_ref().filter_map(|line| line.split_once(':'));
        let (_, first) = fields.find(|(field, _)| field.eq_ignore_ascii_case(name))?;
        let folded = std::iter::from_fn(|| lines.next_if(|line| line.starts_with([' ', '\t'])));
        let words = [first].into_iter().chain(folded).flat_map(str::split_whitespace);
        Some(words.collect::<Vec<_>>().join(" "))
    })
}
