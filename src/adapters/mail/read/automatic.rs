//! Telling mail that no person wrote. Answering it could start a loop.

use mail_parser::{Message, MimeHeaders};

const SUBJECTS: [&str; 6] =
    ["auto:", "automatic reply", "autoreply", "auto-reply", "out of office", "undeliver"];

pub(super) fn is_automatic(message: &Message<'_>) -> bool {
    // A forwarding service marks a person's own reply as a mailing list would.
    let forwarded =
        message.headers_raw().any(|(name, _)| name.to_ascii_lowercase().starts_with("list-"));
    let by_header = message.headers_raw().any(|(name, value)| {
        let value = value.trim().to_ascii_lowercase();
        match name.to_ascii_lowercase().as_str() {
            "auto-submitted" => !value.starts_with("no"),
            "precedence" | "x-precedence" => {
                ["junk", "auto_reply"].contains(&&*value) || (value == "bulk" && !forwarded)
            }
            "return-path" => value == "<>",
            "x-autoreply" | "x-autorespond" | "x-failed-recipients" => true,
            _ => false,
        }
    });
    let sender = message.from().and_then(|from| from.first()?.address()).unwrap_or_default();
    let sender = sender.split('@').next().unwrap_or_default();
    let subject = message.subject().unwrap_or_default().trim().to_lowercase();
    by_header
        || message.is_content_type("multipart", "report")
        || sender.eq_ignore_ascii_case("mailer-daemon")
        || SUBJECTS.iter().any(|start| subject.starts_with(start))
}
