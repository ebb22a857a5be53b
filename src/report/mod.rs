//! Results as sentences, screens, JSON and charts.

pub mod chart;
pub mod english;
pub mod json;
pub mod terminal;
