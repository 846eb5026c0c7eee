//! The saved form of an event with sections: its name, and each section's saved tournament.

use std::borrow::Cow;
use std::fmt;

use rating::versioned::{self, Format};
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::sections::Section;
use crate::Sections;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved<'a> {
    name: Cow<'a, str>,
    #[serde(deserialize_with = "within_limits")]
    sections: Cow<'a, [Section]>,
}

impl Format for Saved<'_> {
    const NAME: &'static str = "event with sections";
    const VERSION: u64 = 1;
}

impl Serialize for Sections {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        versioned::write(Saved { name: (&self.name).into(), sections: (&self.sections).into() }, to)
    }
}

impl<'de> Deserialize<'de> for Sections {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let Saved { name, sections } = versioned::read(from)?;
        let event = Self { name: name.into(), sections: sections.into() };
        event.validate().map(|()| event).map_err(D::Error::custom)
    }
}

/// A few bytes can ask for a large tournament, so the limits are checked after each one.
fn within_limits<'de, 'a, D: Deserializer<'de>>(from: D) -> Result<Cow<'a, [Section]>, D::Error> {
    struct List;

    impl<'de> Visitor<'de> for List {
        type Value = Vec<Section>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("at least one section")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            let mut sections = Vec::new();
            while let Some(section) = list.next_element::<Section>()? {
                Sections::validate_size(sections.len() + 1, section.tournament.id_count())
                    .map_err(A::Error::custom)?;
                sections.push(section);
            }
            if sections.is_empty() { Err(A::Error::invalid_length(0, &self)) } else { Ok(sections) }
        }
    }

    from.deserialize_seq(List).map(Cow::Owned)
}
