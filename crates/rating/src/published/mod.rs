//! Looks players up in the lists that federations publish: FIDE's as text or XML, the CFC's, the
//! German DWZ list, and any other as CSV.
//!
//! The kind of list and its encoding are detected. It is streamed once, however many the queries.
//!
//! ```
//! use rating::Speed;
//! use rating::published::{Query, Search};
//!
//! let list = "Id;Name;Rating\n101;Côté, Hélène;1712\n102;Roy, Bob;1480\n";
//! let search = Search::new([Query::name("helene COTE"), Query::id("102")]);
//! let found = search.run(list.as_bytes())?;
//!
//! let helene = found.matches()[0].only().unwrap();
//! assert_eq!((helene.id(), helene.rating(Speed::Standard).unwrap().rating()), (Some("101"), 1712));
//! assert_eq!(found.matches()[1].only().unwrap().name(), "Roy, Bob");
//! # Ok::<(), rating::published::ListError>(())
//! ```

mod delimited;
mod error;
mod fide_text;
mod fide_xml;
mod field;
mod finder;
mod found;
mod player;
mod query;
mod row;
mod search;
mod stream;

pub use error::{Fault, ListError};
pub use found::{Found, ListKind, Matches};
pub use player::{ListedRating, Player, Sex};
pub use query::Query;
pub use search::Search;
