//! FIDE's Dutch system, and the engines' conventions.

#![cfg(feature = "dutch")]

mod bounds;
mod cards;
mod criteria;
mod differential;
#[cfg(feature = "trf")]
mod engine;
mod plain;
mod reasons;
#[path = "../support/mod.rs"]
mod support;
