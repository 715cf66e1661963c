//! Why the relay did not take a message, and whose fault that is.

use std::error::Error;

use lettre::transport::smtp;

use crate::app::data::Fault;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(in crate::adapters::mail) enum Step {
    #[error("cannot connect to the SMTP server")]
    Connect,
    #[error("cannot encrypt the SMTP connection")]
    Encrypt,
    #[error("cannot log in to the SMTP server")]
    LogIn,
    #[error("the SMTP server did not take the sender")]
    Sender,
    #[error("the SMTP server did not take the recipient")]
    Recipient,
    #[error("the SMTP server did not take the message")]
    Message,
}

#[derive(Debug, thiserror::Error)]
#[error("{step}: {why}")]
pub(in crate::adapters::mail) struct Failure {
    step: Step,
    code: Option<u16>,
    /// The server's reply with its code, or else the cause.
    pub(in crate::adapters::mail) why: String,
}

/// Enhanced status codes (RFC 3463) that can only be about the recipient.
const OF_THE_MAILBOX: [&str; 7] = ["5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10", "5.2.1", "5.2.2"];
/// Many servers keep a refusal of the client or the sender until a recipient is named.
const OF_THE_CLIENT: [&str; 4] = ["5.7.", "auth", "relay", "sender"];
/// An ordinary mailbox may send only so much in an hour or a day.
const OF_A_SENDING_LIMIT: [&str; 4] = ["5.4.5", "sending", "per hour", "too many"];

impl Step {
    pub(super) fn failed(self, why: impl Into<String>) -> Failure {
        Failure { step: self, code: None, why: why.into() }
    }
}

impl Failure {
    pub(super) fn of(step: Step, error: &smtp::Error) -> Self {
        let cause = error.source().map_or_else(|| error.to_string(), ToString::to_string);
        let code = error.status().map(u16::from);
        Self { step, code, why: code.map(|code| format!("{code} ")).unwrap_or_default() + &cause }
    }

    pub(super) fn needs_smtputf8() -> Self {
        let why = "this site's mail server takes only ASCII before the @".into();
        Self { step: Step::Recipient, code: Some(553), why }
    }

    /// Whether the address itself was refused, so that trying again is of no use.
    pub(in crate::adapters::mail) fn is_of_the_mailbox(&self) -> bool {
        let words = self.words();
        match (self.step, self.code) {
            (Step::Recipient | Step::Message, Some(500..))
                if words.iter().any(|word| OF_THE_MAILBOX.contains(&word.as_str())) =>
            {
                true
            }
            _ if self.is_a_sending_limit() => false,
            (Step::Recipient, Some(550..=554)) => {
                !words.iter().any(|word| OF_THE_CLIENT.iter().any(|sign| word.contains(sign)))
            }
            _ => false,
        }
    }

    fn is_a_sending_limit(&self) -> bool {
        let text = self.words().join(" ");
        OF_A_SENDING_LIMIT.iter().any(|sign| text.contains(sign))
    }

    /// The reply in lower case, without addresses, which could hold any word.
    fn words(&self) -> Vec<String> {
        self.why
            .split_whitespace()
            .filter(|word| !word.contains('@'))
            .map(str::to_lowercase)
            .collect()
    }

    /// A wrong password or sender is the operator's to mend, so it counts as an outage.
    pub(in crate::adapters::mail) fn fault(&self) -> Fault {
        match (self.step, self.code) {
            _ if self.is_a_sending_limit() => Fault::ChannelDown,
            (Step::Recipient | Step::Message, Some(500..)) => Fault::Rejected,
            (Step::Recipient | Step::Message, _) => Fault::ReceiverDown,
            _ => Fault::ChannelDown,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_refusal_of_the_address_itself_is_held_against_it() {
        for (step, reply, expected) in [
            (Step::Recipient, "550 5.1.1 <a@b>: User unknown in relay recipient table", true),
            (Step::Recipient, "550 <author@b> is unknown", true),
            (Step::Message, "552 5.2.2 Mailbox full", true),
            (Step::Recipient, "450 4.2.0 Greylisted", false),
            (Step::Recipient, "554 5.7.1 <a@b>: Relay access denied", false),
            (Step::Recipient, "550 relay not permitted", false),
            (Step::Recipient, "550 5.1.0 <a@b>: Sender address rejected", false),
            (Step::Recipient, "530 Authentication required", false),
            (Step::Message, "550 5.4.5 Daily sending limit exceeded", false),
            (Step::Recipient, "550 5.4.5 Daily user sending quota exceeded", false),
            (Step::Recipient, "550 Domain b has exceeded the max emails per hour", false),
            (Step::Recipient, "552 <a@b>: mailbox quota exceeded", true),
            (Step::LogIn, "535 5.7.8 Bad password", false),
        ] {
            let failure = Failure { step, code: reply[..3].parse().ok(), why: reply.into() };
            assert_eq!(failure.is_of_the_mailbox(), expected, "{reply}");
        }
    }
}
