//! The user's files, and the plain data that they are read into.

pub(crate) mod charting;
pub mod formats;
pub mod library;
pub mod model;
