//! What a page comes to in another notation: scores, and the source rewritten.

mod edits;
mod rewrite;
mod score;
