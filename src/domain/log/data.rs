//! Canonical JSON (RFC 8785), for the subset of JSON that events use.

use std::{
    borrow::Cow,
    fmt::{self, Write},
};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor},
    ser,
};
use serde_json::value::RawValue;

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

/// A field's name, borrowed from the text where it can be.
#[derive(Deserialize)]
#[serde(transparent)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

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
        write!(self.0, "{value}").map_err(E::custom)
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
        write!(self.0, "{value}").map_err(E::custom)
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
        let mut values = String::with_capacity(64);
        let mut fields = Vec::with_capacity(8);
        while let Some(Key(key)) = map.next_key()? {
            let start = values.len();
            map.next_value_seed(Canonical(&mut values))?;
            fields.push((key, start..values.len()));
        }
        fields.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        if let Some(pair) = fields.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return Err(de::Error::custom(format_args!("the field {:?} is repeated", pair[0].0)));
        }
        self.0.push('{');
        for (key, value) in fields {
            quote(self.0, &key).map_err(de::Error::custom)?;
            self.0.extend([":", &values[value], ","]);
        }
        close(self.0, '}');
        Ok(())
    }
}

/// Appends `text` as a JSON string.
fn quote(out: &mut String, text: &str) -> Result<(), &'static str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~') && byte != b'"' && byte != b'\\') {
        out.extend(["\"", text, "\""]);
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
