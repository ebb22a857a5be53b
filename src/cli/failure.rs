//! How a command can fail, and the exit code of each way.

use std::fmt::Display;
use std::process::ExitCode;

use super::remarks::{ERROR, remark};
use crate::InputError;

/// As a shell reports a program that Ctrl-C has ended.
pub const INTERRUPTED_CODE: u8 = 130;

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    System(String),
    Input(String),
    Impossible(String),
    /// With what was kept.
    Interrupted(String),
    /// Whoever read the output has stopped, which is no error.
    ClosedPipe,
}

impl Failure {
    pub fn system(doing: impl Display, error: impl Display) -> Self {
        Self::System(msg!("terminal-cannot", doing = doing.to_string(), error = error.to_string()))
    }

    pub fn report(self) -> ExitCode {
        let (code, message) = match self {
            Self::System(message) => (1, message),
            Self::Input(message) => (2, message),
            Self::Impossible(message) => (3, message),
            Self::Interrupted(message) => (INTERRUPTED_CODE, message),
            Self::ClosedPipe => return ExitCode::SUCCESS,
        };
        // With standard error closed as well, the exit code is all that is left.
        remark(format_args!("{ERROR}{}{ERROR:#} {message}", label!("terminal-error")));
        ExitCode::from(code)
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::Input(error.to_string())
    }
}
