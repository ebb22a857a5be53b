//! A teacher's sheet of exercises, a student's file of answers, and marking one by the other.

use serde::{Deserialize, Serialize};

use super::check_length;
use super::exercise::{Exercise, Kind};
use crate::error::{ClassroomFault, InputError, Location, fail};
use crate::input::names::folded;
use crate::input::{digest, json, typed};

const SHEET_VERSION: u64 = 1;
const ANSWERS_VERSION: u64 = 1;
const MOST_EXERCISES: usize = 50;
const MOST_SHEET_BYTES: usize = 64 << 10;
pub const MOST_ANSWERS_BYTES: usize = 1 << 20;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    version: Option<u64>,
    pub title: String,
    pub exercises: Vec<Exercise>,
}

/// It is read leniently, and any score in it is ignored.
#[derive(Serialize, Deserialize)]
pub struct Submission {
    version: Option<u64>,
    /// The title of the sheet.
    sheet: String,
    pub student: String,
    answers: Vec<Option<String>>,
}

pub struct ExerciseMark {
    pub title: &'static str,
    pub points: u16,
    pub most: u16,
    pub remark: String,
}

impl Sheet {
    /// It refuses an exercise that cannot be done, so that the teacher hears of it first.
    pub fn read(bytes: &[u8]) -> Result<Self, InputError> {
        check_length("a sheet", bytes.len(), MOST_SHEET_BYTES)?;
        let value = json::parse(bytes)?.value;
        if value.get("answers").is_some() {
            return fail(ClassroomFault::IsAnswers);
        }
        json::version(&value, SHEET_VERSION)?;
        let sheet = Self { version: Some(SHEET_VERSION), ..typed(&value)? };
        if !(1..=MOST_EXERCISES).contains(&sheet.exercises.len()) {
            return fail(ClassroomFault::TooManyExercises(MOST_EXERCISES));
        }
        sheet.each(|exercise, _| exercise.generated(0)?.task()?.check_is_answerable())?;
        Ok(sheet)
    }

    fn each<T>(
        &self,
        work: impl Fn(&Exercise, usize) -> Result<T, InputError>,
    ) -> Result<Vec<T>, InputError> {
        let placed = |(exercise, number)| {
            work(exercise, number).map_err(|it| it.within(Location::Exercise(number)))
        };
        self.exercises.iter().zip(1..).map(placed).collect()
    }

    /// The sheet without its solutions.
    pub fn handout(&self) -> String {
        let exercises =
            self.exercises.iter().map(|it| Exercise { solution: None, ..it.clone() }).collect();
        json::tidy(&serde_json::json!(Self { exercises, ..self.clone() }))
    }

    /// Those that are generated go by the title, the student's name and their own number.
    pub fn exercises_for(&self, student: &str) -> Result<Vec<Exercise>, InputError> {
        let seed = u64::from(digest(&format!("{}\n{}", folded(&self.title), folded(student))));
        self.each(|exercise, number| exercise.generated(seed << 8 | number as u64))
    }

    pub fn check_has_solutions(&self) -> Result<(), InputError> {
        let lacks_one = |it: &Exercise| {
            it.kind == Kind::Translate && it.level.is_none() && it.solution.is_none()
        };
        self.each(
            |exercise, _| {
                if lacks_one(exercise) { fail(ClassroomFault::IsHandout) } else { Ok(()) }
            },
        )
        .map(drop)
    }

    pub fn most_points(&self) -> u32 {
        self.exercises.iter().map(|exercise| u32::from(exercise.points())).sum()
    }

    pub fn mark(&self, submission: &Submission) -> Result<Vec<ExerciseMark>, InputError> {
        if folded(&submission.sheet) != folded(&self.title) {
            return fail(ClassroomFault::OtherSheet(submission.sheet.clone()));
        }
        let mark = |(place, exercise): (usize, Exercise)| {
            let answer = submission.answers.get(place).and_then(Option::as_deref);
            let judgement = exercise.task()?.judge(answer.unwrap_or_default());
            let most = exercise.points();
            let points = if judgement.right == Some(true) { most } else { 0 };
            Ok(ExerciseMark {
                title: exercise.kind.title(),
                points,
                most,
                remark: judgement.remarks.join(" "),
            })
        };
        self.exercises_for(&submission.student)?.into_iter().enumerate().map(mark).collect()
    }
}

impl Submission {
    pub fn new(sheet: &Sheet, student: &str, answers: &[String]) -> Self {
        Self {
            version: Some(ANSWERS_VERSION),
            sheet: sheet.title.clone(),
            student: student.trim().to_owned(),
            answers: answers.iter().cloned().map(Some).collect(),
        }
    }

    pub fn read(bytes: &[u8]) -> Result<Self, InputError> {
        check_length("a file of answers", bytes.len(), MOST_ANSWERS_BYTES)?;
        let value = json::parse(bytes)?.value;
        if value.get("answers").is_none() {
            return fail(ClassroomFault::NotAnswers);
        }
        json::version(&value, ANSWERS_VERSION)?;
        let submission: Self = typed(&value)?;
        if submission.student.trim().is_empty() {
            fail(ClassroomFault::NoStudent)
        } else {
            Ok(submission)
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("it has only text") + "\n"
    }
}
