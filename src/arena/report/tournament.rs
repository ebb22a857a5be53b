//! One tournament's standings as a table, JSON, CSV and a chart.

use serde_json::{Value, json};

use super::{Report, Run};
use crate::arena::{LeagueTable, Standings};
use crate::chart;
use crate::chart::Bar;
use crate::export::csv;
use crate::terminal::columns::columns;
use crate::text::say::tournament as words;
use crate::text::say::words::grouped;

/// With more entrants, the text compares only the first with the others.
const MOST_ALL_COMPARED: usize = 4;

struct TournamentReport<'a> {
    run: &'a Run,
    names: &'a [String],
    standings: &'a Standings,
    first_game: u64,
}

pub fn report(run: &Run, table: &LeagueTable, first_game: u64) -> Report {
    let sheet =
        TournamentReport { run, names: &table.names, standings: &table.standings, first_game };
    Report { text: sheet.text(), json: sheet.json(), csv: sheet.csv(), svg: sheet.svg() }
}

impl TournamentReport<'_> {
    fn title(&self) -> String {
        words::title(self.standings.games(), &self.run.rules, self.run.seed)
    }

    fn mean_turns(&self) -> f64 {
        self.standings.turns() as f64 / self.standings.games() as f64
    }

    /// The entrants' numbers, which are also the seats'.
    fn numbers(&self) -> std::ops::Range<usize> {
        0..self.names.len()
    }

    fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        self.numbers().flat_map(|first| (first + 1..self.names.len()).map(move |it| (first, it)))
    }

    /// With its number, if another entrant has the same name.
    fn label(&self, entrant: usize) -> String {
        let name = &self.names[entrant];
        let is_shared = self.names.iter().filter(|other| *other == name).count() > 1;
        if is_shared { format!("{name} {}", entrant + 1) } else { name.clone() }
    }

    fn wins_in_seat(&self, seat: usize) -> u64 {
        self.numbers().map(|entrant| self.standings.wins_in_seat(entrant, seat)).sum()
    }

    fn text(&self) -> String {
        let standings = self.standings;
        let row = |entrant: usize| {
            vec![
                self.label(entrant),
                grouped(standings.wins(entrant)),
                words::percent(standings.rate(entrant)),
                words::interval(standings.interval(entrant)),
                grouped(standings.wrong_accusations(entrant)),
            ]
        };
        let mut parts = vec![self.title() + "\n", columns(words::COLUMNS, self.numbers().map(row))];
        if self.names.len() > 1 {
            parts.extend([self.differences(), self.by_seat()]);
        }
        let mut summary = words::summary(self.mean_turns(), standings.draws()) + "\n";
        if standings.deals() < standings.games() {
            summary += &(words::shared_deals(standings.deals()) + "\n");
        }
        parts.push(summary + &self.forfeits());
        parts.join("\n")
    }

    /// A line for each entrant that forfeited.
    fn forfeits(&self) -> String {
        let told = self.numbers().filter(|&entrant| self.standings.forfeits(entrant) > 0);
        told.map(|it| words::forfeits(&self.label(it), self.standings.forfeits(it)) + "\n")
            .collect()
    }

    fn differences(&self) -> String {
        let row = |(first, second): (usize, usize)| {
            let difference = self.standings.difference(first, second);
            words::difference(&self.label(first), &self.label(second), difference)
        };
        let told = self.pairs().filter(|pair| pair.0 == 0 || self.names.len() <= MOST_ALL_COMPARED);
        columns(words::DIFFERENCE_COLUMNS, told.map(row))
    }

    fn by_seat(&self) -> String {
        let standings = self.standings;
        let row = |entrant: usize| {
            let share = |seat: usize| {
                let games = standings.games_in_seat(entrant, seat);
                words::share(standings.wins_in_seat(entrant, seat), games)
            };
            [self.label(entrant)].into_iter().chain(self.numbers().map(share)).collect()
        };
        let of_all = |seat: usize| words::share(self.wins_in_seat(seat), standings.games());
        let all = [words::ANYBODY.to_owned()].into_iter().chain(self.numbers().map(of_all));
        columns(
            words::seat_columns(self.names.len()),
            self.numbers().map(row).chain([all.collect()]),
        )
    }

    fn json(&self) -> Value {
        let standings = self.standings;
        let entrant = |entrant: usize| {
            let in_seat = |seat: usize| {
                let games = standings.games_in_seat(entrant, seat);
                json!({"games": games, "wins": standings.wins_in_seat(entrant, seat)})
            };
            json!({
                "strategy": self.names[entrant],
                "wins": standings.wins(entrant),
                "rate": standings.rate(entrant),
                "interval": standings.interval(entrant),
                "wrong_accusations": standings.wrong_accusations(entrant),
                "forfeits": standings.forfeits(entrant),
                "by_position": self.numbers().map(in_seat).collect::<Value>(),
            })
        };
        let difference = |(first, second): (usize, usize)| {
            let found = standings.difference(first, second);
            json!({"seats": [first, second], "difference": found.rate, "interval": found.interval})
        };
        json!({
            "games": standings.games(),
            "draws": standings.draws(),
            "rules": self.run.rules,
            "seed": self.run.seed.to_string(),
            "first_game": self.first_game,
            "deals": standings.deals(),
            "turns": standings.turns().to_string(),
            "mean_turns": self.mean_turns(),
            "seats": self.numbers().map(entrant).collect::<Value>(),
            "differences": self.pairs().map(difference).collect::<Value>(),
            "wins_by_position": self.numbers().map(|it| self.wins_in_seat(it)).collect::<Value>(),
        })
    }

    fn csv(&self) -> String {
        let standings = self.standings;
        let row = |(entrant, name): (usize, &String)| {
            let [low, high] = standings.interval(entrant);
            vec![
                name.clone(),
                standings.games().to_string(),
                standings.wins(entrant).to_string(),
                format!("{:.4}", standings.rate(entrant)),
                format!("{low:.4}"),
                format!("{high:.4}"),
                standings.wrong_accusations(entrant).to_string(),
                standings.draws().to_string(),
                format!("{:.2}", self.mean_turns()),
                standings.forfeits(entrant).to_string(),
            ]
        };
        let heading =
            "strategy games wins rate low high wrong_accusations draws mean_turns forfeits";
        csv::line(heading.split(' '), b',') + &csv::table(self.names.iter().enumerate().map(row))
    }

    fn svg(&self) -> String {
        let bar = |entrant: usize| Bar {
            label: self.names[entrant].clone(),
            value: self.standings.rate(entrant),
            interval: self.standings.interval(entrant),
        };
        let bars: Vec<Bar> = self.numbers().map(bar).collect();
        let par = (bars.len() > 1).then(|| 1.0 / bars.len() as f64);
        chart::bars(&words::chart_title(&self.title()), &bars, par)
    }
}
