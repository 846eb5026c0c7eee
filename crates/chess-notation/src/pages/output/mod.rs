//! What a page comes to in another notation: scores, and the source rewritten.

mod edits;
pub(crate) mod rewrite;
mod score;
