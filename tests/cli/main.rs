//! The built program, used as a person or a script would use it.

mod advise;
mod arena;
mod assist;
mod audit;
mod bigbang;
mod board;
mod bot;
mod boxes;
mod classroom;
mod contest;
mod docs;
mod files;
mod friends;
mod keywords;
mod logic;
mod logic_notation;
mod logic_readings;
mod logs;
mod play;
mod play_cellar;
mod play_saves;
#[cfg(unix)]
mod programs;
mod puzzle;
mod recommendation;
mod replay;
mod review;
mod rows;
mod run;
mod serve;
mod serve_limits;
mod status;
mod tables;
mod titles;
mod together;
mod typing;
