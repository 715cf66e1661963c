//! The body that creates a game: its options, and beside them a title that stays out of the log.

use std::{borrow::Cow, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeSeed, IntoDeserializer, MapAccess, Visitor, value::MapAccessDeserializer},
};
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type, schema::SchemaType},
};

use crate::{
    app::players::Name,
    domain::rules::{Choices, Options},
};

pub(super) struct NewGame {
    pub(super) options: Options,
    pub(super) title: Option<Name>,
}

// `#[serde(flatten)]` would let unknown fields through, and lose the name of a bad one.
impl<'de> Deserialize<'de> for NewGame {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Fields)
    }
}

struct Fields;

impl<'de> Visitor<'de> for Fields {
    type Value = NewGame;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a game's options")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<NewGame, A::Error> {
        let mut rest = WithoutTitle { fields, title: None };
        let options = Options::deserialize(MapAccessDeserializer::new(&mut rest))?;
        Ok(NewGame { options, title: rest.title })
    }
}

struct WithoutTitle<A> {
    fields: A,
    title: Option<Name>,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for WithoutTitle<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        while let Some(key) = self.fields.next_key::<String>()? {
            if key != "title" {
                return seed.deserialize(key.into_deserializer()).map(Some);
            }
            self.title = self.fields.next_value()?;
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.fields.next_value_seed(seed)
    }
}

impl PartialSchema for NewGame {
    fn schema() -> RefOr<Schema> {
        let mut schema = Choices::schema();
        if let RefOr::T(Schema::Object(choices)) = &mut schema {
            let title = ObjectBuilder::new()
                .schema_type(SchemaType::from_iter([Type::String, Type::Null]))
                .description(Some("What to call the game in lists and mail: 1 to 64 characters. It is not in the log."))
                .examples(["Friday club"]);
            choices.properties.insert("title".into(), title.into());
        }
        schema
    }
}

impl ToSchema for NewGame {
    /// Generated clients know it by this name.
    fn name() -> Cow<'static, str> {
        Choices::name()
    }

    fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
        Choices::schemas(schemas);
    }
}
