//! What is wrong with an encoding, a sheet of exercises, or a file of answers.

use crate::error::ClassroomFault::{self, *};
use crate::text::say::words::{grouped, quoted};

pub fn classroom(fault: &ClassroomFault) -> String {
    match fault {
        NoSize(name) => format!(
            "{} has no size; size(p) is a player's number of cards, in an encoding of Clue",
            quoted(name)
        ),
        BlockHeading(wanted) => format!("this block starts as in: {wanted}"),
        OutsideABlock => "only a set may be defined before the first block".to_owned(),
        NoBlocks => {
            "an encoding has blocks, and the first starts with the line: on start:".to_owned()
        }
        TooLong(what, most) => format!("{what} may have at most {} bytes", grouped(most)),
        TooManyExercises(most) => format!("a sheet has from 1 to {most} exercises"),
        TooManyGames(most) => {
            format!("the experiment takes from 1 to {most} example games, and as many test games")
        }
        NoSuchLevel(most) => format!("the levels of this kind go from 1 to {most}"),
        NeedlessKey(key) => format!("this exercise does not take the key {}", quoted(key)),
        NeedlessWord(name) => format!("{} is not a variable of this exercise", quoted(name)),
        NoRightAnswer => "this exercise has no right answer; check its formulas".to_owned(),
        IsHandout => {
            "this has no \"solution\"; add one, or use your own sheet and not the students' sheet"
                .to_owned()
        }
        IsAnswers => "this is a file of answers, and not a sheet of exercises".to_owned(),
        LoneBackslash => {
            "a formula has a tab or a line break; in JSON, write a backslash twice, as in \\\\top"
                .to_owned()
        }
        NotAnswers => "this is not a file of answers, as the page downloads it".to_owned(),
        NoStudent => "the student's name is missing".to_owned(),
        OtherSheet(title) => format!("these are the answers to another sheet, {}", quoted(title)),
        NoSuchLine(number) => format!("there is no clause {number}"),
        NoClash => {
            "these two cannot be resolved: no variable is true in one and negated in the other"
                .to_owned()
        }
        SeveralClashes => {
            "these two clash on more than one variable, so whatever they resolve to is always true"
                .to_owned()
        }
        TooHard => "this is too hard for the solver to judge; write it more simply".to_owned(),
    }
}
