//! Saying where two events differ.

use serde_json::Value;

use crate::log::Data;

/// The first field at which `found` is not `decided`, in words.
pub(super) fn first_difference(found: &Data, decided: &Data) -> String {
    let value = |data: &Data| serde_json::from_str(data.as_str()).unwrap_or(Value::Null);
    within("data", Some(&value(found)), Some(&value(decided))).unwrap_or_default()
}

fn within(path: &str, found: Option<&Value>, decided: Option<&Value>) -> Option<String> {
    match (found, decided) {
        _ if found == decided => None,
        (Some(Value::Object(found)), Some(Value::Object(decided))) => {
            let mut keys = decided.keys().chain(found.keys());
            keys.find_map(|key| within(&format!("{path}.{key}"), found.get(key), decided.get(key)))
        }
        (Some(Value::Array(found)), Some(Value::Array(decided))) => {
            let mut places = 0..found.len().max(decided.len());
            places.find_map(|at| within(&format!("{path}[{at}]"), found.get(at), decided.get(at)))
        }
        _ => {
            let show = |value: Option<&Value>| value.map_or("absent".to_owned(), Value::to_string);
            Some(format!("`{path}` is {} and should be {}", show(found), show(decided)))
        }
    }
}
