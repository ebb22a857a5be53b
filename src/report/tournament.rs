//! A tournament's standings as a table, JSON, CSV and a chart.

use serde_json::{Value, json};

use super::chart::{self, Bar};
use super::say;
use super::say::words::grouped;
use super::terminal::style::heading;
use crate::arena::Standings;
use crate::game::RuleSet;
use crate::play::Entrant;

pub struct Results<'a> {
    pub entrants: &'a [Entrant],
    pub standings: &'a Standings,
    pub rules: &'a RuleSet,
    pub seed: u64,
    pub first_game: u64,
}

impl Results<'_> {
    fn title(&self) -> String {
        say::tournament::title(self.standings.games(), self.rules, self.seed)
    }

    fn mean_turns(&self) -> f64 {
        self.standings.turns() as f64 / self.standings.games() as f64
    }

    fn seats(&self) -> impl Iterator<Item = (usize, &str)> {
        self.entrants.iter().map(Entrant::name).enumerate()
    }

    pub fn text(&self) -> String {
        let standings = self.standings;
        let row = |[name, wins, rate, interval, wrong]: [&str; 5]| {
            format!("{name:<10}{wins:>10}{rate:>9}{interval:>18}{wrong:>20}")
        };
        let mut text = format!("{}\n\n{}", self.title(), heading(&row(say::tournament::COLUMNS)));
        for (seat, name) in self.seats() {
            text += &row([
                name,
                &grouped(standings.wins(seat)),
                &format!("{:.1}%", 100.0 * standings.rate(seat)),
                &say::tournament::interval(standings.interval(seat)),
                &grouped(standings.wrong_accusations(seat)),
            ]);
            text += "\n";
        }
        text += &format!("\n{}\n", say::tournament::summary(self.mean_turns(), standings.draws()));
        for (seat, name) in self.seats().filter(|&(seat, _)| standings.forfeits(seat) > 0) {
            text += &format!("{}\n", say::tournament::forfeits(name, standings.forfeits(seat)));
        }
        text
    }

    pub fn json(&self) -> Value {
        let standings = self.standings;
        let seat = |(seat, name): (usize, &str)| {
            json!({
                "strategy": name,
                "wins": standings.wins(seat),
                "rate": standings.rate(seat),
                "interval": standings.interval(seat),
                "wrong_accusations": standings.wrong_accusations(seat),
                "forfeits": standings.forfeits(seat),
            })
        };
        json!({
            "games": standings.games(),
            "draws": standings.draws(),
            "rules": self.rules.key(),
            "seed": self.seed.to_string(),
            "first_game": self.first_game,
            "turns": standings.turns().to_string(),
            "mean_turns": self.mean_turns(),
            "seats": self.seats().map(seat).collect::<Value>(),
        })
    }

    pub fn csv(&self) -> String {
        let standings = self.standings;
        let mut text =
            "strategy,games,wins,rate,low,high,wrong_accusations,draws,mean_turns\n".to_owned();
        for (seat, name) in self.seats() {
            let [low, high] = standings.interval(seat);
            text += &format!(
                "{name},{},{},{:.4},{low:.4},{high:.4},{},{},{:.2}\n",
                standings.games(),
                standings.wins(seat),
                standings.rate(seat),
                standings.wrong_accusations(seat),
                standings.draws(),
                self.mean_turns()
            );
        }
        text
    }

    pub fn svg(&self) -> String {
        let bar = |(seat, name): (usize, &str)| Bar {
            label: name.to_owned(),
            value: self.standings.rate(seat),
            interval: self.standings.interval(seat),
        };
        let bars: Vec<Bar> = self.seats().map(bar).collect();
        let par = (bars.len() > 1).then(|| 1.0 / bars.len() as f64);
        chart::bars(&say::tournament::chart_title(&self.title()), &bars, par)
    }
}
