//! Games and positions for people to look at: text, HTML, LaTeX and SVG.

#[cfg(feature = "pages")]
mod controls;
mod diagram;
mod html;
mod latex;
#[cfg(feature = "pages")]
mod page_proof;
mod proof;
mod query;
mod text;
mod words;

pub use diagram::Diagram;
pub use proof::ProofSheet;
pub use text::Layout;
