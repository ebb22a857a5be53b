//! `clue logic handout` and `clue logic mark`.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::Printed;
use crate::classroom::STACK_BYTES;
use crate::classroom::sheet::{ExerciseMark, MOST_ANSWERS_BYTES, Sheet, Submission};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::{files, store};
use crate::export::csv;
use crate::input::names::folded;
use crate::input::printable;

/// A course's system often gives each student a folder, and each attempt one in that.
const MOST_DEPTH: usize = 3;
/// Operating systems put these into folders.
const LITTER: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];

/// Check a sheet of exercises, and print it without its solutions, for students
#[derive(clap::Args)]
pub struct HandoutArgs {
    /// The teacher's sheet
    sheet: PathBuf,
}

/// Mark a folder of students' answers, and print the marks as CSV
#[derive(clap::Args)]
pub struct MarkArgs {
    /// The teacher's sheet, with its solutions
    sheet: PathBuf,
    /// A folder with a file of answers from each student, or one such file
    answers: PathBuf,
    /// Also write Gradescope's results.json into this folder; with several students, into one for each
    #[arg(long, value_name = "FOLDER")]
    gradescope: Option<PathBuf>,
}

struct Marked {
    /// Within the folder.
    file: PathBuf,
    student: String,
    /// Or why the file could not be marked.
    marks: Result<Vec<ExerciseMark>, String>,
}

pub(super) fn handout(args: &HandoutArgs) -> Outcome<Printed> {
    Ok(Printed::ForPrograms(teachers_sheet(&args.sheet)?.handout()))
}

fn teachers_sheet(path: &Path) -> Outcome<Sheet> {
    files::load(path, |bytes| {
        Sheet::read(bytes).and_then(|it| it.check_has_solutions().map(|()| it))
    })
}

/// Hidden ones, links and earlier marks are left out.
fn files_in(folder: &Path, depth: usize) -> std::io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        match entry.file_type()? {
            _ if name.starts_with('.') || name.ends_with(".csv") || LITTER.contains(&&*name) => {}
            kind if kind.is_dir() && depth < MOST_DEPTH => {
                found.extend(files_in(&entry.path(), depth + 1)?)
            }
            kind if kind.is_file() => found.push(entry.path()),
            _ => {}
        }
    }
    found.sort();
    Ok(found)
}

/// On a thread of its own, so that nothing in one file can stop the others from being marked.
fn mark_file(sheet: &Sheet, path: &Path, file: PathBuf) -> Marked {
    let mut student = String::new();
    let mut mark = || {
        let mut bytes = Vec::new();
        let read = fs::File::open(path)
            .and_then(|it| it.take(MOST_ANSWERS_BYTES as u64 + 1).read_to_end(&mut bytes));
        read.map_err(|error| error.to_string())?;
        let submission = Submission::read(&bytes).map_err(|error| error.to_string())?;
        student.clone_from(&submission.student);
        sheet.mark(&submission).map_err(|error| error.to_string())
    };
    let marks = std::thread::scope(|scope| {
        let thread =
            std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, &mut mark);
        thread
            .ok()
            .and_then(|thread| thread.join().ok())
            .unwrap_or(Err("the check failed".to_owned()))
    });
    Marked { file, student, marks }
}

impl Marked {
    fn points(&self) -> u32 {
        self.marks.iter().flatten().map(|mark| u32::from(mark.points)).sum()
    }

    fn row(&self, sheet: &Sheet, all: &[Self]) -> Vec<String> {
        let marked = all.iter().filter(|other| other.marks.is_ok());
        let namesakes =
            marked.filter(|other| folded(&other.student) == folded(&self.student)).count();
        let note = match &self.marks {
            Err(cause) => format!("Not marked: {cause}"),
            Ok(_) if namesakes > 1 => format!("{namesakes} files have this name."),
            Ok(_) => String::new(),
        };
        let file = self.file.display().to_string();
        let mut row = vec![
            file,
            self.student.clone(),
            self.points().to_string(),
            sheet.most_points().to_string(),
            note,
        ];
        for mark in self.marks.iter().flatten() {
            let reason = if mark.points < mark.most { mark.remark.clone() } else { String::new() };
            row.extend([mark.points.to_string(), reason]);
        }
        row.resize(5 + 2 * sheet.exercises.len(), String::new());
        row.iter().map(|cell| printable(cell.lines().next().unwrap_or_default())).collect()
    }

    fn for_gradescope(&self) -> Value {
        let test = |(mark, number): (&ExerciseMark, usize)| {
            json!({"number": number.to_string(), "name": mark.title, "score": mark.points, "max_score": mark.most,
                "output": mark.remark, "output_format": "text"})
        };
        let tests: Vec<Value> = self.marks.iter().flatten().zip(1..).map(test).collect();
        let output = match &self.marks {
            Ok(_) => {
                format!("These are the answers of {}, from {}.", self.student, self.file.display())
            }
            Err(cause) => format!("{} was not marked: {cause}", self.file.display()),
        };
        json!({"score": self.points(), "output": output, "output_format": "text", "tests": tests})
    }

    /// It replaces earlier results, and no other file.
    fn write_results(&self, folder: &Path) -> Outcome {
        let path = folder.join("results.json");
        let earlier =
            fs::read(&path).ok().and_then(|bytes| serde_json::from_slice::<Value>(&bytes).ok());
        let cannot = |error| Failure::system(format_args!("write {}", files::label(&path)), error);
        if earlier.is_some_and(|it| it["tests"].is_array() && it["score"].is_number()) {
            fs::remove_file(&path).map_err(cannot)?;
        }
        fs::create_dir_all(folder).map_err(cannot)?;
        store::export(&path, &format!("{:#}\n", self.for_gradescope()))
    }
}

pub(super) fn mark(args: &MarkArgs) -> Outcome<Printed> {
    let sheet = teachers_sheet(&args.sheet)?;
    let (folder, paths) = match args.answers.is_file() {
        true => (args.answers.parent().unwrap_or(&args.answers), vec![args.answers.clone()]),
        false => (
            args.answers.as_path(),
            files_in(&args.answers, 0).map_err(|it| files::unreadable(&args.answers, it))?,
        ),
    };
    if paths.is_empty() {
        return Err(Failure::Input(format!(
            "{} has no files to mark",
            files::label(&args.answers)
        )));
    }
    let marked = |path: &PathBuf| {
        mark_file(&sheet, path, path.strip_prefix(folder).unwrap_or(path).to_owned())
    };
    let all: Vec<Marked> = paths.iter().map(marked).collect();
    if let Some(results) = &args.gradescope {
        // One student may have uploaded other files beside the answers.
        let readable: Vec<&Marked> = all.iter().filter(|it| it.marks.is_ok()).collect();
        let is_one_student =
            readable.iter().all(|it| folded(&it.student) == folded(&readable[0].student));
        // A browser adds "(1)" to the name of a later download.
        match readable.iter().max_by_key(|it| it.file.as_os_str().len()) {
            None => all[0].write_results(results)?,
            Some(latest) if is_one_student => latest.write_results(results)?,
            _ => all.iter().try_for_each(|it| it.write_results(&results.join(&it.file)))?,
        }
    }
    let of_exercises =
        (1..=sheet.exercises.len()).flat_map(|it| [format!("points_{it}"), format!("reason_{it}")]);
    let headings = ["file", "student", "points", "out_of", "note"]
        .map(str::to_owned)
        .into_iter()
        .chain(of_exercises);
    Ok(Printed::ForPrograms(csv::table(
        [headings.collect()].into_iter().chain(all.iter().map(|it| it.row(&sheet, &all))),
    )))
}
