//! A finished game as one signed file, and what can be done with it offline: verifying, replaying
//! and auditing. `docs/record.md` describes the format.
//!
//! A [`Record`] is what a server writes. Whatever is read from a file is [`Unverified`], and
//! becomes a record again only by passing [`Unverified::verify`].

mod audit;
mod card_game;
mod difference;
mod games;
mod house_rules;
mod inspection;
mod key;
mod lookup;
mod plain;
mod problem;
mod read;
mod receipt;
mod recorded;
mod referee;
mod replay;
mod sentence;
mod signed;
mod stacking_game;
mod table_text;
mod verify;

pub(crate) use audit::{Audit, CSV_HEADER, LogAudit};
pub(crate) use house_rules::house_rules;
pub(crate) use inspection::Inspection;
pub(crate) use key::{PublicKey, Signature, SigningKey};
pub(crate) use lookup::{ClockTime, Lookup, Search};
pub(crate) use plain::plain;
pub(crate) use problem::Problem;
pub(crate) use read::{MAX_BYTES, Unverified};
pub(crate) use receipt::{
    Receipt, ReceiptCheck, ReceiptVerdict, RefusedAction, check_without_record, find_receipts,
};
pub(crate) use replay::Positions;
pub(crate) use sentence::{bot_name, sentence, sentence_at_table};
pub(crate) use signed::{Label, Record};
pub(crate) use table_text::table_text;
pub(crate) use verify::{LogCheck, Signer, Trust, Verified, verify_log};
