//! The one function behind the page's classroom. It is a WebAssembly module of its own, so that
//! players never load it.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::check_length;
use super::course::{self, Lesson};
use super::encoding;
use super::exercise::{Exercise, Kind, Task};
use super::experiment::{self, Experiment};
use super::generate::LEVELS;
use super::methods::Method;
use super::proof::{self, Addition};
use super::sheet::{Sheet, Submission};
use super::workbench::{BenchRequest, GraphBox};
use crate::error::InputError;
use crate::input::{json, typed};
use crate::logic::{Effort, Var};
use crate::text::naming::ProofNaming;
use crate::text::say::words::capitalised;
use crate::view::to_string;
use crate::work::{Supervisor, WorkStep};

const MOST_REQUEST_BYTES: usize = 128 << 10;

thread_local! {
    /// An `Effort` takes a plain function, which can reach a request's supervisor only through this.
    static SUPERVISOR: RefCell<Supervisor> = RefCell::default();
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum LearnRequest {
    Course(()),
    Bench(BenchRequest),
    Pose {
        exercise: Exercise,
        seed: u32,
    },
    Judge {
        exercise: Exercise,
        answer: String,
    },
    /// With an addition, the proof after it.
    Prove {
        exercise: Exercise,
        answer: String,
        addition: Option<Addition>,
    },
    Watch {
        answer: String,
        seed: u32,
    },
    Experiment(Experiment),
    Sheet {
        text: String,
        student: String,
        answers: Vec<String>,
    },
}

/// What each request gives.
#[cfg(test)]
#[derive(ts_rs::TS)]
#[expect(dead_code, reason = "only its declaration is used")]
pub struct LearnAnswers {
    course: Course,
    bench: Vec<super::workbench::BenchPart>,
    pose: Posed,
    judge: super::judge::Judgement,
    prove: ProofSoFar,
    watch: encoding::Watched,
    experiment: experiment::ExperimentResult,
    sheet: OpenSheet,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Course {
    lessons: Vec<Lesson>,
    kinds: Vec<(Kind, &'static str)>,
    levels: usize,
    rivals: Vec<&'static str>,
}

/// An exercise, with what its form needs.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Posed {
    exercise: Exercise,
    title: &'static str,
    /// Each with what it says, if anything.
    variables: Vec<(String, Option<String>)>,
    /// Of a truth table: its formulas, and the variables' values in each row.
    columns: Vec<String>,
    rows: Vec<Vec<bool>>,
    method: Option<String>,
    /// What an answer starts from.
    outline: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ProofSoFar {
    answer: String,
    /// The steps before any fault, and the number of each.
    boxes: Vec<GraphBox>,
    numbers: Vec<usize>,
    fault: Option<String>,
    done: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OpenSheet {
    title: String,
    /// The sheet without its solutions, and the file to hand in.
    handout: String,
    submission: String,
    exercises: Vec<Exercise>,
}

impl Posed {
    fn of(task: &Task) -> Result<Self, InputError> {
        let exercise = task.exercise;
        let table = (exercise.kind == Kind::Table).then(|| task.truth_table()).transpose()?;
        let variable = |(index, name): (usize, &String)| {
            (name.clone(), task.words_of(Var::from_index(index)).map(|it| it.0))
        };
        Ok(Self {
            exercise: exercise.clone(),
            title: exercise.kind.title(),
            variables: task.theory.symbols.names.iter().enumerate().map(variable).collect(),
            columns: table
                .iter()
                .flat_map(|table| table.headings().split_off(task.known))
                .collect(),
            rows: table.iter().flat_map(|table| table.assignments()).collect(),
            method: exercise
                .method
                .as_deref()
                .map(Method::named)
                .transpose()?
                .map(|it| it.text.clone()),
            outline: if exercise.kind == Kind::Encode { encoding::OUTLINE } else { "" },
        })
    }
}

impl ProofSoFar {
    fn of(mut task: Task, answer: &str, addition: Option<Addition>) -> Result<Self, InputError> {
        let query = task.query();
        let answer =
            addition.map_or(Ok(answer.to_owned()), |it| it.to(answer, &mut task.theory, &query))?;
        let verdict = proof::verify(&mut task.theory, &query, &answer);
        let drawn = |step: &proof::Step| GraphBox {
            label: format!("{}. {}", step.number, task.theory.clause(&step.clause)),
            from: step.from.clone(),
        };
        Ok(Self {
            boxes: verdict.steps.iter().map(drawn).collect(),
            numbers: verdict.steps.iter().map(|step| step.number).collect(),
            fault: verdict.line.map(|line| format!("Step {line}: {}", verdict.reason)),
            done: verdict.valid,
            answer,
        })
    }
}

fn answer(supervisor: &Supervisor, body: &[u8]) -> Result<String, InputError> {
    check_length("a request", body.len(), MOST_REQUEST_BYTES)?;
    Ok(match typed(&json::parse(body)?.value)? {
        LearnRequest::Course(()) => to_string(&Course {
            lessons: course::lessons(),
            kinds: Kind::ALL.map(|kind| (kind, kind.title())).into(),
            levels: LEVELS,
            rivals: experiment::RIVALS.into(),
        }),
        LearnRequest::Bench(request) => {
            SUPERVISOR.set(supervisor.clone());
            let is_late = || !SUPERVISOR.with_borrow(|it| it.allows(WorkStep::Onward));
            to_string(&request.answer(Effort { times: 1, is_late })?)
        }
        LearnRequest::Pose { exercise, seed } => {
            to_string(&Posed::of(&exercise.generated(seed.into())?.task()?)?)
        }
        LearnRequest::Judge { exercise, answer } => to_string(&exercise.task()?.judge(&answer)),
        LearnRequest::Prove { exercise, answer, addition } => {
            to_string(&ProofSoFar::of(exercise.task()?, &answer, addition)?)
        }
        LearnRequest::Watch { answer, seed } => to_string(&encoding::watch(&answer, seed.into())?),
        LearnRequest::Experiment(experiment) => to_string(&experiment.run(supervisor)?),
        LearnRequest::Sheet { text, student, answers } => {
            let sheet = Sheet::read(text.as_bytes())?;
            to_string(&OpenSheet {
                handout: sheet.handout(),
                submission: Submission::new(&sheet, &student, &answers).to_json(),
                exercises: sheet.exercises_for(&student)?,
                title: sheet.title,
            })
        }
    })
}

/// The JSON that answers a request, or else the JSON that refuses it, with the place of the fault.
pub fn respond(supervisor: &Supervisor, body: &[u8]) -> Result<String, String> {
    answer(supervisor, body).map_err(|error| {
        let (line, column) = error.line_and_column();
        serde_json::json!({"error": capitalised(&error.to_string()), "line": line, "column": column}).to_string()
    })
}
