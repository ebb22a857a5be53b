//! `clue::research` for Python. Arrays go as bytes, and all else as JSON; the package unpacks them.

mod interrupt;

use std::sync::Arc;

use clue::research::{Arena, Competitor, Decision, Environment, Policy, Question, Spaces};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use self::interrupt::Interrupt;

pyo3::create_exception!(clue_assistant, InputError, PyValueError, "Input that cannot be used.");

fn raised(error: clue::InputError) -> PyErr {
    InputError::new_err(error.to_string())
}

fn bytes_of<'py, T: Copy, const N: usize>(
    py: Python<'py>,
    values: &[T],
    to_bytes: fn(T) -> [u8; N],
) -> Bound<'py, PyByteArray> {
    let bytes: Vec<[u8; N]> = values.iter().map(|&value| to_bytes(value)).collect();
    PyByteArray::new(py, bytes.as_flattened())
}

#[pyfunction]
fn ask(py: Python, request: &str, log: &[u8], path: Option<&str>) -> PyResult<String> {
    let question = Question::read(request).map_err(raised)?;
    let log = question.read_log(log).map_err(|error| match path {
        Some(path) => InputError::new_err(format!("{path}: {error}")),
        None => raised(error),
    })?;
    Interrupt::default().detached(py, |go_on| question.answer(log, go_on))
}

#[pyclass(name = "Spaces", frozen)]
struct PySpaces(Arc<Spaces>);

#[pymethods]
impl PySpaces {
    #[new]
    fn new(settings: &str) -> PyResult<Self> {
        Spaces::read(settings).map(|spaces| Self(spaces.into())).map_err(raised)
    }

    fn description(&self) -> String {
        self.0.description()
    }

    fn deal(&self, py: Python, bots: Vec<Option<String>>, seed: u64) -> PyResult<Game> {
        py.detach(|| Environment::new(&self.0, &bots, seed)).map(Game).map_err(raised)
    }

    fn resume(&self, bots: Vec<Option<String>>, save: &str) -> PyResult<Game> {
        Environment::resume(&self.0, &bots, save).map(Game).map_err(raised)
    }

    fn report(
        &self,
        py: Python,
        entrants: Vec<(String, Option<Py<PyAny>>)>,
        seed: u64,
        start: u64,
        stop: u64,
    ) -> PyResult<String> {
        let interrupt = Interrupt::default();
        let competitor = |(name, function): (String, Option<Py<PyAny>>)| Competitor {
            name,
            policy: function.map(|function| policy(function, interrupt.clone())),
        };
        let arena = Arena::new(&self.0, entrants.into_iter().map(competitor).collect(), seed)
            .map_err(raised)?;
        interrupt.detached(py, |go_on| arena.report(start..stop, go_on))
    }

    fn positions<'py>(
        &self,
        py: Python<'py>,
        strategies: Vec<String>,
        seed: u64,
        start: u64,
        stop: u64,
        is_wanted: Py<PyAny>,
    ) -> PyResult<[Bound<'py, PyByteArray>; 4]> {
        let competitors = strategies.into_iter().map(|name| Competitor { name, policy: None });
        let arena = Arena::new(&self.0, competitors.collect(), seed).map_err(raised)?;
        let go_on = interrupt::now_and_then(move || {
            Python::attach(|py| is_wanted.call0(py)?.is_truthy(py)).unwrap_or(false)
        });
        let table = py.detach(|| arena.positions(start..stop, &go_on)).map_err(raised)?;
        Ok([
            bytes_of(py, &table.facts, i64::to_ne_bytes),
            bytes_of(py, &table.marks, i8::to_ne_bytes),
            bytes_of(py, &table.odds, f32::to_ne_bytes),
            bytes_of(py, &table.truth, i8::to_ne_bytes),
        ])
    }
}

/// An exception in the function ends the tournament, and is raised from it.
fn policy(function: Py<PyAny>, interrupt: Interrupt) -> Policy {
    Arc::new(move |Decision { observation, mask, log }| {
        interrupt.unless_raised(|py| {
            let arguments =
                (bytes_of(py, &observation, f32::to_ne_bytes), PyByteArray::new(py, &mask), log);
            function.call1(py, arguments)?.extract(py)
        })
    })
}

#[pyclass]
struct Game(Environment);

#[pymethods]
impl Game {
    fn awaited(&self) -> Option<usize> {
        self.0.awaited()
    }

    fn winner(&self) -> Option<usize> {
        self.0.winner()
    }

    fn is_a_draw(&self) -> bool {
        self.0.is_a_draw()
    }

    fn step(&mut self, py: Python, action: usize) -> PyResult<()> {
        py.detach(|| self.0.step(action)).map_err(raised)
    }

    fn mask<'py>(&self, py: Python<'py>, seat: usize) -> Bound<'py, PyByteArray> {
        PyByteArray::new(py, &self.0.mask(seat))
    }

    fn observe<'py>(&mut self, py: Python<'py>, seat: usize) -> PyResult<Bound<'py, PyByteArray>> {
        let values = py.detach(|| self.0.observe(seat)).map_err(raised)?;
        Ok(bytes_of(py, &values, f32::to_ne_bytes))
    }

    fn log(&self, seat: usize) -> PyResult<String> {
        self.0.log(seat).map_err(raised)
    }

    fn render(&self, seat: Option<usize>) -> PyResult<String> {
        self.0.render(seat).map_err(raised)
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn redealt(&self, py: Python, seat: usize, seed: u64) -> PyResult<Self> {
        py.detach(|| self.0.redealt(seat, seed)).map(Self).map_err(raised)
    }

    fn save(&self) -> String {
        self.0.save()
    }
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{Game, InputError, PySpaces, ask};
    #[pymodule_export]
    const MOST_LOG_BYTES: usize = clue::Log::MAX_BYTES;
}
