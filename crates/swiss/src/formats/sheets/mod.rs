//! Entry lists and results, as spreadsheets save them or people type them.

pub(crate) mod entries;
pub(crate) mod results;
pub(crate) mod rows;
#[cfg(feature = "xlsx")]
mod workbook;
