//! The built program, used as a person or a script would use it.

mod advise;
mod assist;
mod audit;
mod bigbang;
mod bot;
mod docs;
mod logic;
mod logs;
mod play;
mod replay;
mod review;
mod run;
mod serve;
mod status;
mod tables;
mod typing;
