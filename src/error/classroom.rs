//! What is wrong with an encoding, a sheet of exercises, or a file of answers.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClassroomFault {
    NoSize(String),
    /// With how its first line is written.
    BlockHeading(&'static str),
    OutsideABlock,
    NoBlocks,
    /// What it is, and the most bytes that it may have.
    TooLong(&'static str, usize),
    TooManyExercises(usize),
    TooManyGames(usize),
    NoSuchLevel(usize),
    /// An exercise of this kind does not take this key.
    NeedlessKey(&'static str),
    /// It is not a variable of the exercise.
    NeedlessWord(String),
    NoRightAnswer,
    IsHandout,
    IsAnswers,
    LoneBackslash,
    NotAnswers,
    NoStudent,
    /// With the title of the sheet that they answer.
    OtherSheet(String),
    NoSuchLine(usize),
    NoClash,
    SeveralClashes,
    TooHard,
}
