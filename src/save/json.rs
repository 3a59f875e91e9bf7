//! Reading JSON that may be partly bad, or hold keys from a later release.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub type Object = serde_json::Map<String, Value>;

/// Removes the smallest parts of `object` that keep it from being read as a `T`, and returns their
/// paths. Every key of a `T` must have a default, so that each part can be tried alone.
pub fn remove_bad_parts<T: DeserializeOwned>(object: &mut Object) -> Vec<String> {
    let (mut whole, mut bad) = (Value::Object(std::mem::take(object)), Vec::new());
    if mend(&mut whole, "", &|value| T::deserialize(value).is_ok(), &mut bad)
        && let Value::Object(mended) = whole
    {
        *object = mended;
    }
    bad
}

/// Whether `value` `fits` once its bad members are gone.
fn mend(
    value: &mut Value,
    path: &str,
    fits: &dyn Fn(Value) -> bool,
    bad: &mut Vec<String>,
) -> bool {
    if fits(value.clone()) {
        return true;
    }
    let found_before = bad.len();
    let is_emptied = match value {
        Value::Object(members) => {
            members.retain(|key, member| {
                let alone =
                    |member| fits(Value::Object(Object::from_iter([(key.clone(), member)])));
                mend(member, &format!("{path}/{key}"), &alone, bad)
            });
            members.is_empty()
        }
        Value::Array(items) => {
            items.retain_mut(|item| mend(item, path, &|item| fits(Value::Array(vec![item])), bad));
            items.is_empty()
        }
        Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_) => true,
    };
    let is_mended = !is_emptied && fits(value.clone());
    // A part that goes whole is named once. The root has no name, so its members are named.
    if !is_mended && !path.is_empty() {
        bad.truncate(found_before);
        bad.push(path.to_owned());
    }
    is_mended
}

/// The members of `all`, at any depth, that `known` lacks.
pub fn unknown(all: Object, known: &Object) -> Object {
    let unknown_part = |(key, value)| match (value, known.get(&key)) {
        (value, None) => Some((key, value)),
        (Value::Object(all), Some(Value::Object(known))) => {
            let inner = unknown(all, known);
            (!inner.is_empty()).then_some((key, Value::Object(inner)))
        }
        _ => None,
    };
    all.into_iter().filter_map(unknown_part).collect()
}

/// Adds the members of `more`, at any depth, that `object` lacks.
pub fn fill_in(object: &mut Object, more: &Object) {
    for (key, value) in more {
        match (object.get_mut(key), value) {
            (None, _) => _ = object.insert(key.clone(), value.clone()),
            (Some(Value::Object(own)), Value::Object(more)) => fill_in(own, more),
            (Some(_), _) => {}
        }
    }
}

/// Joins values whose meaning is not known. Of two that differ, the same one is kept whichever
/// comes first.
pub fn join(ours: &mut Object, theirs: Object) {
    let rank = |value: &Value| (value.is_object(), value.to_string());
    for (key, value) in theirs {
        match (ours.get_mut(&key), value) {
            (Some(Value::Object(own)), Value::Object(theirs)) => join(own, theirs),
            (Some(own), value) if rank(own) >= rank(&value) => {}
            (_, value) => _ = ours.insert(key, value),
        }
    }
}

pub fn to_object(value: &impl Serialize) -> Object {
    match serde_json::to_value(value) {
        Ok(Value::Object(object)) => object,
        _ => Object::new(),
    }
}

/// Each member of `value` and of the objects directly in it, by JSON pointer.
pub fn leaves(value: &impl Serialize) -> BTreeMap<String, Value> {
    let mut leaves = BTreeMap::new();
    for (key, member) in to_object(value) {
        match member {
            Value::Object(inner) => {
                leaves.extend(inner.into_iter().map(|(name, it)| (format!("/{key}/{name}"), it)))
            }
            leaf => _ = leaves.insert(format!("/{key}"), leaf),
        }
    }
    leaves
}

/// Writes a value as it prints, which keeps serde's traits out of the rules' public types.
pub mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
    }
}

/// [`as_text`], or null.
pub mod as_optional_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(
        value: &Option<impl Display>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        value.as_ref().map(ToString::to_string).serialize(to)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<T>, D::Error> {
        let text = Option::<String>::deserialize(from)?;
        text.map(|text| text.parse().map_err(serde::de::Error::custom)).transpose()
    }
}
