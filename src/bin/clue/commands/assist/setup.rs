//! The questions that start a new log.

use clue::internal::error::Noun;
use std::sync::Arc;

use clue::InputError;
use clue::internal::error::fail;
use clue::internal::game::{CardSet, Edition, Event, Holder, Log, Plan, Player, RuleSet, Setup};
use clue::internal::input::names::Names;
use clue::internal::input::printable;
use clue::internal::replay::Position;
use clue::internal::report::english::words::{counted, quoted};

use crate::failure::{Failure, Outcome};
use crate::files::say;
use crate::terminal::Terminal;
use clue::internal::notation::typed::{self, words_of};
use clue::internal::report::terminal::wrap::{complaint, paragraph};

/// Why a question got no answer.
enum Stop {
    Back,
    Quit,
    Failed(Failure),
}

impl<E: Into<Failure>> From<E> for Stop {
    fn from(failure: E) -> Self {
        Self::Failed(failure.into())
    }
}

/// To go back, it starts over and answers all but the last question as they were answered.
struct Interview<'a> {
    terminal: &'a mut Terminal,
    answers: Vec<String>,
    asked: usize,
}

/// `None` if the user leaves.
pub fn ask(terminal: &mut Terminal) -> Outcome<Option<Log>> {
    let editions =
        Names::of(Noun::Edition, Edition::built_in().iter().map(|edition| &edition.name));
    say(paragraph(&format!(
        "A new game. Enter takes the answer in brackets, and back returns to the last question. Editions: {}.",
        editions.all().join(", ")
    )))?;
    let mut interview = Interview { terminal, answers: Vec::new(), asked: 0 };
    loop {
        interview.asked = 0;
        match interview.run(&editions) {
            Ok(log) => return Ok(Some(log)),
            Err(Stop::Back) => drop(interview.answers.pop()),
            Err(Stop::Quit) => return Ok(None),
            Err(Stop::Failed(failure)) => return Err(failure),
        }
    }
}

impl Interview<'_> {
    fn run(&mut self, editions: &Names) -> Result<Log, Stop> {
        self.terminal.complete_with(editions.all());
        let edition = self.question("Edition [classic]", |line| {
            let index =
                if line.is_empty() { 0 } else { editions.only(line, &editions.begun(line))? };
            Ok(Edition::built_in()[index].clone())
        })?;
        self.terminal.complete_with(edition.names().all());
        let plan = self
            .question("Players in seat order, starting with who goes first", |line| {
                seated(&edition, line)
            })?;
        let names: Vec<String> =
            plan.players.iter().map(|player| printable(&player.name)).collect();
        if self.asked == self.answers.len() {
            say(paragraph(&format!("{} players: {}.", names.len(), names.join(", "))))?;
        }
        let plan =
            self.amend(plan, &format!("Which are you (- to watch) [{}]", names[0]), viewer)?;
        let rules = format!("Rules: classic, speed, all-show or cellar [{}]", plan.rules);
        let plan = self.amend(plan, &rules, |plan, line| {
            RuleSet::named(plan.rules.tables(), line).map(|rules| plan.rules = rules)
        })?;
        let spare = "Spare cards: name those face up, count those face down [none]";
        let mut plan = self.amend(plan, spare, spare_cards)?;
        let (fewest, most) = Setup::new(plan.clone())?.hand_size(Holder::from_index(0));
        if fewest < most {
            let sizes = format!("Hand sizes in seat order, each {fewest} or {most} [don't know]");
            plan = self.amend(plan, &sizes, hand_sizes)?;
        }
        self.with_hand(Log::new(Arc::new(Setup::new(plan)?)))
    }

    /// Asks until `read` accepts the answer.
    fn question<T>(
        &mut self,
        prompt: &str,
        read: impl Fn(&str) -> Result<T, InputError>,
    ) -> Result<T, Stop> {
        self.asked += 1;
        if let Some(line) = self.answers.get(self.asked - 1) {
            return Ok(read(line)?);
        }
        loop {
            let line = self.terminal.read(prompt)?.ok_or(Stop::Quit)?;
            match (line.to_lowercase().as_str(), read(&line)) {
                ("quit" | "exit", _) => return Err(Stop::Quit),
                ("back" | "undo", _) => return Err(Stop::Back),
                (_, Err(error)) => say(complaint(&error))?,
                (_, Ok(value)) => {
                    self.answers.push(line);
                    return Ok(value);
                }
            }
        }
    }

    /// Changes the plan by an answer; an empty answer keeps it.
    fn amend(
        &mut self,
        plan: Plan,
        prompt: &str,
        change: impl Fn(&mut Plan, &str) -> Result<(), InputError>,
    ) -> Result<Plan, Stop> {
        self.question(prompt, |line| {
            let mut amended = plan.clone();
            if !line.is_empty() {
                change(&mut amended, line)?;
            }
            Setup::new(amended.clone()).map(|_| amended)
        })
    }

    fn with_hand(&mut self, log: Log) -> Result<Log, Stop> {
        let Some(player) = log.setup().me() else { return Ok(log) };
        let (fewest, most) = log.setup().hand_size(player);
        let size = match most {
            0 => return Ok(log),
            _ if fewest == most => counted(most, "card"),
            _ => format!("{fewest} or {most} cards"),
        };
        self.question(&format!("Your {size}"), |line| {
            let (mut log, cards) = (log.clone(), typed::cards(log.setup().edition(), line)?);
            if !(fewest..=most).contains(&cards.len()) {
                return fail(format!(
                    "you named {}, and you hold {size}",
                    counted(cards.len(), "card")
                ));
            }
            log.push(Event::Hand { player, cards })?;
            match Position::of(&log) {
                Ok(_) => Ok(log),
                Err(_) => fail(
                    "that cannot be your hand: it has a face-up card, or the wrong mix of kinds",
                ),
            }
        })
    }
}

/// A player, or "-" for a spectator.
pub fn viewer(plan: &mut Plan, line: &str) -> Result<(), InputError> {
    let setup = Setup::new(plan.clone())?;
    let watches = typed::is_keyword(&setup, line, &["-", "none"]);
    let me = (!watches).then(|| typed::holder(&setup, line, true)).transpose()?;
    plan.me = me.map(|me| setup.key_of(me).to_owned());
    Ok(())
}

fn seated(edition: &Arc<Edition>, line: &str) -> Result<Plan, InputError> {
    let is_and = |word: &&str| word.eq_ignore_ascii_case("and") || *word == "&";
    let mut names: Vec<String> = Vec::new();
    for part in line.split(',') {
        for words in words_of(part).split(is_and).filter(|words| !words.is_empty()) {
            let per_name = if line.contains(',') { words.len() } else { 1 };
            names.extend(words.chunks(per_name).map(|name| name.join(" ")));
        }
    }
    if names.len() < 2 {
        return fail(
            "name at least two players, as in: Ann Bob Cat (with commas, if a name has spaces)",
        );
    }
    let players = names.iter().map(|name| Player { name: name.clone(), hand_size: None }).collect();
    let plan = Plan {
        edition: edition.clone(),
        rules: RuleSet::built_in(edition.rules),
        players,
        me: Some(names[0].to_owned()),
        face_up: CardSet::EMPTY,
        undealt: None,
    };
    Setup::new(plan.clone()).map(|_| plan)
}

/// "rope hall", "4", "rope 1", or "none".
pub fn spare_cards(plan: &mut Plan, line: &str) -> Result<(), InputError> {
    let mut words = words_of(line);
    words.retain(|word| !word.eq_ignore_ascii_case("none"));
    plan.undealt = words.last().and_then(|word| word.parse().ok());
    words.truncate(words.len() - usize::from(plan.undealt.is_some()));
    plan.face_up = typed::cards(&plan.edition, &words.join(" "))?;
    Ok(())
}

/// A number or `?` for each player; or "don't know" for all.
pub fn hand_sizes(plan: &mut Plan, line: &str) -> Result<(), InputError> {
    let (sizes, count) = (words_of(line), plan.players.len());
    let unknown = ["?", "none"].contains(&line) || line.to_lowercase().starts_with("don");
    if !unknown && sizes.len() != count {
        return fail(format!(
            "give {}, one for each player in seat order, with ? for one that you don't know",
            counted(count, "size")
        ));
    }
    for (seat, player) in plan.players.iter_mut().enumerate() {
        player.hand_size = if unknown { None } else { hand_size(sizes[seat])? };
    }
    Ok(())
}

pub fn hand_size(word: &str) -> Result<Option<usize>, InputError> {
    if word == "?" {
        Ok(None)
    } else {
        word.parse()
            .map(Some)
            .or_else(|_| fail(format!("{} is neither a number nor ?", quoted(word))))
    }
}
