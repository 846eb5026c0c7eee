//! The format version of a saved list or tournament, which is checked before anything else is.
//! Shared with `swiss`; not part of the API.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeSeed, Error, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The body of a saved file.
pub trait Format {
    /// What messages call it.
    const NAME: &str;
    /// The version that is written. Every earlier one is read too.
    const VERSION: u64;

    /// Brings a body that was read from an earlier version up to date.
    fn upgrade(&mut self, _version: u64) {}
}

struct Version<T>(u64, PhantomData<T>);

impl<T: Format> Version<T> {
    fn upgraded(self, mut body: T) -> T {
        if self.0 < T::VERSION {
            body.upgrade(self.0);
        }
        body
    }
}

impl<'de, T: Format> Deserialize<'de> for Version<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (name, ours) = (T::NAME, T::VERSION);
        match u64::deserialize(from)? {
            version if (1..=ours).contains(&version) => Ok(Self(version, PhantomData)),
            other => Err(D::Error::custom(format_args!(
                "the {name} has format version {other}, and this program reads up to version {ours}"
            ))),
        }
    }
}

/// Flattening holds the body back until the version is read, wherever in the file that is.
#[derive(Serialize, Deserialize)]
struct Versioned<V, T> {
    version: V,
    #[serde(flatten)]
    body: T,
}

/// Writes the version, and then the body.
pub fn write<T: Format + Serialize, S: Serializer>(body: T, to: S) -> Result<S::Ok, S::Error> {
    Versioned { version: T::VERSION, body }.serialize(to)
}

/// Reads the body. What is held back loses its place in the file, so after a version that comes
/// first, as it is written, the body is read directly and a fault has its own line.
pub fn read<'de, T: Format + Deserialize<'de>, D: Deserializer<'de>>(
    from: D,
) -> Result<T, D::Error> {
    from.deserialize_map(Body(PhantomData))
}

struct Body<T>(PhantomData<T>);

impl<'de, T: Format + Deserialize<'de>> Visitor<'de> for Body<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a {}", T::NAME)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<T, A::Error> {
        let first: String = map.next_key()?.ok_or_else(|| A::Error::missing_field("version"))?;
        if first == "version" {
            let version = map.next_value::<Version<T>>()?;
            return Ok(version.upgraded(T::deserialize(MapAccessDeserializer::new(map))?));
        }
        let whole = MapAccessDeserializer::new(PutBack { key: Some(first), map });
        Versioned::<Version<T>, T>::deserialize(whole)
            .map(|saved| saved.version.upgraded(saved.body))
    }
}

/// A map whose first key has been looked at.
struct PutBack<A> {
    key: Option<String>,
    map: A,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for PutBack<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        match self.key.take() {
            Some(key) => seed.deserialize(key.into_deserializer()).map(Some),
            None => self.map.next_key_seed(seed),
        }
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.map.next_value_seed(seed)
    }
}
