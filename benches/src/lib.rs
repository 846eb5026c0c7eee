//! Benchmarks and differential tests beside other libraries.
//! `docs/internals/performance.md` has the method.

pub mod comparison;
pub mod games;
pub mod libraries;
