//! The library, used as an outside program would: only through what it promises.

mod game;
mod layers;
mod session;
