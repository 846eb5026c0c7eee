//! Converts a file of any kind in one call.

mod detect;
