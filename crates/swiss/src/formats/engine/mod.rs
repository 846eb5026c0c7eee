//! The conventions of the pairing engines JaVaFo and bbpPairings: how their options bear on a file,
//! and the texts that they read and write. The `pair` command is a thin layer over this.
//!
//! ```
//! use swiss::engine::{self, Engine};
//! use swiss::trf::Trf;
//!
//! let text = "\
//! XXR 3
//! XXC white1
//! 001    1      Silva, Ana                        1820                             0.0
//! 001    2      Chen, Bo                          1650                             0.0
//! 001    3      Novak, Cy                         1510                             0.0
//! ";
//! let mut event = Trf::read(text.as_bytes())?.into_tournament();
//! Engine::default().prepare(&mut event)?;
//! assert_eq!(engine::pair_list(&event, event.pair()?.round()), "2\n1 2\n3 0\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod audit;
mod checklist;
mod config;
mod options;
mod pairs;

pub use audit::{Audit, audit, audit_with};
pub use checklist::checklist;
pub use config::ConfigError;
pub use options::Engine;
pub use pairs::pair_list;
