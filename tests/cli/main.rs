//! The built program, used as a person or a script would use it.

mod advise;
mod assist;
mod audit;
mod bigbang;
mod board;
mod bot;
mod boxes;
mod contest;
mod docs;
mod friends;
mod logic;
mod logs;
mod play;
mod puzzle;
mod replay;
mod review;
mod run;
mod serve;
mod status;
mod tables;
mod typing;
