//! How the log's own types are held in Postgres. Rust lets only this crate say that, so it is behind a feature.

use chrono::{DateTime, Utc};
use sqlx::{
    Decode, Encode, Postgres, Type,
    encode::IsNull,
    error::BoxDynError,
    postgres::{PgArgumentBuffer, PgHasArrayType, PgTypeInfo, PgValueRef},
};
use uuid::Uuid;

use crate::log::{Digest, GameId, OfferId, PlayerId, Timestamp};

macro_rules! column {
    ($type:ty as $held:ty, $to:expr, $from:expr) => {
        impl Type<Postgres> for $type {
            fn type_info() -> PgTypeInfo {
                <$held as Type<Postgres>>::type_info()
            }
        }

        impl PgHasArrayType for $type {
            fn array_type_info() -> PgTypeInfo {
                <$held>::array_type_info()
            }
        }

        impl Encode<'_, Postgres> for $type {
            fn encode_by_ref(&self, buffer: &mut PgArgumentBuffer) -> Result<IsNull, BoxDynError> {
                <$held as Encode<Postgres>>::encode($to(*self), buffer)
            }
        }

        impl Decode<'_, Postgres> for $type {
            fn decode(value: PgValueRef<'_>) -> Result<Self, BoxDynError> {
                <$held as Decode<Postgres>>::decode(value).map($from)
            }
        }
    };
}

column!(GameId as Uuid, |id: GameId| id.0, GameId);
column!(PlayerId as Uuid, |id: PlayerId| id.0, PlayerId);
column!(OfferId as Uuid, |id: OfferId| id.0, OfferId);
column!(Digest as [u8; 32], |digest: Digest| digest.0, Digest);
column!(Timestamp as DateTime<Utc>, Timestamp::to_utc, Timestamp::from_utc);
