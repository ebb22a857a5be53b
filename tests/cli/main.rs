//! The built program, used as a person or a script would use it.

mod docs;
mod logs;
mod replay;
mod run;
