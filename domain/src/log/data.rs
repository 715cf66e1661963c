//! Canonical JSON (RFC 8785), for the subset of JSON that events use.

use std::fmt::{self, Write};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor},
    ser,
};
use serde_json::value::RawValue;

use super::Text;

/// The largest integer that every JSON reader holds exactly.
const MAX_INTEGER: u64 = (1 << 53) - 1;

/// An event's `data` as the text that is hashed: sorted keys and no white space.
///
/// Reading it refuses whatever two JSON readers might read differently: fractions, very large
/// integers, repeated keys and text that is not printable ASCII.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Data(String);

impl Data {
    /// The canonical text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Serialize for Data {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        serde_json::from_str::<&RawValue>(&self.0).map_err(ser::Error::custom)?.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut text = String::with_capacity(96);
        Canonical(&mut text).deserialize(from)?;
        Ok(Self(text))
    }
}

/// Appends the next value that it reads to a string.
struct Canonical<'a>(&'a mut String);

impl<'de> DeserializeSeed<'de> for Canonical<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Canonical<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("ASCII text, an integer, a boolean, null, an array or an object")
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.0.write_str("null").map_err(E::custom)
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<(), E> {
        self.0.write_str(if value { "true" } else { "false" }).map_err(E::custom)
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<(), E> {
        if value < 0 {
            self.0.push('-');
        }
        self.visit_u64(value.unsigned_abs())
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<(), E> {
        if value > MAX_INTEGER {
            return Err(E::custom(format_args!("the integer {value} is too large")));
        }
        self.0.write_str(itoa::Buffer::new().format(value)).map_err(E::custom)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        quote(self.0, text).map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.0.push('[');
        while items.next_element_seed(Canonical(self.0))?.is_some() {
            self.0.push(',');
        }
        close(self.0, ']');
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        self.0.push('{');
        let (start, mut fields) = (self.0.len(), Vec::with_capacity(8));
        while let Some(Text(key)) = map.next_key()? {
            let from = self.0.len() - start;
            quote(self.0, &key).map_err(de::Error::custom)?;
            self.0.push(':');
            map.next_value_seed(Canonical(self.0))?;
            self.0.push(',');
            fields.push((key, from..self.0.len() - start));
        }
        if !fields.is_sorted_by(|a, b| order(&a.0, &b.0).is_lt()) {
            fields.sort_unstable_by(|a, b| order(&a.0, &b.0));
            if let Some([(key, _), _]) = fields.array_windows().find(|[a, b]| a.0 == b.0) {
                return Err(de::Error::custom(format_args!("the field {key:?} is repeated")));
            }
            let unsorted = self.0.split_off(start);
            self.0.extend(fields.into_iter().map(|(_, field)| &unsorted[field]));
        }
        close(self.0, '}');
        Ok(())
    }
}

/// Names mostly differ in their first byte, which a call to `memcmp` would be slow to find.
fn order(a: &str, b: &str) -> std::cmp::Ordering {
    a.bytes().cmp(b.bytes())
}

/// Appends `text` as a JSON string.
fn quote(out: &mut String, text: &str) -> Result<(), &'static str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~') && byte != b'"' && byte != b'\\') {
        out.push('"');
        out.push_str(text);
        out.push('"');
        return Ok(());
    }
    out.push('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => out.extend(['\\', character]),
            ' '..='~' => out.push(character),
            _ => return Err("text in an event must be printable ASCII"),
        }
    }
    out.push('"');
    Ok(())
}

fn close(out: &mut String, bracket: char) {
    if out.ends_with(',') {
        out.pop();
    }
    out.push(bracket);
}
