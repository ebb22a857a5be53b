//! The lessons. They are the tutorial of the manual, which has its exercises in comments.

use serde::Serialize;

use super::exercise::Exercise;

const TUTORIAL: &str = include_str!("../../docs/students/logic-tutorial.md");

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lesson {
    title: &'static str,
    pub parts: Vec<LessonPart>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum LessonPart {
    /// With Markdown's marks for code and emphasis.
    Text(String),
    Example(&'static str),
    Exercise(Box<Exercise>),
    Experiment,
}

fn part(block: &'static str) -> Option<LessonPart> {
    let between =
        |start: &str, end: &str| Some(block.strip_prefix(start)?.strip_suffix(end)?.trim());
    if let Some(exercise) = between("<!-- exercise", "-->") {
        return Some(LessonPart::Exercise(
            serde_json::from_str(exercise).expect("a test reads each"),
        ));
    }
    match between("```text", "```") {
        Some(example) => Some(LessonPart::Example(example)),
        None if block == "<!-- experiment -->" => Some(LessonPart::Experiment),
        // Transcripts are for the terminal.
        None if block.starts_with("```") => None,
        None => Some(LessonPart::Text(block.replace('\n', " "))),
    }
}

/// Each heading of the second level starts one. No block has an empty line in it.
pub fn lessons() -> Vec<Lesson> {
    let lesson = |text: &'static str| {
        let mut blocks = text.split("\n\n").map(str::trim).filter(|block| !block.is_empty());
        Lesson {
            title: blocks.next().unwrap_or_default(),
            parts: blocks.filter_map(part).collect(),
        }
    };
    TUTORIAL.split("\n## ").skip(1).map(lesson).collect()
}
