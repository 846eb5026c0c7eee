//! Plays a main line, and corrects its misprints.

pub(crate) mod diagnosis;
pub(crate) mod ending;
pub(crate) mod search;
pub(crate) mod slots;
